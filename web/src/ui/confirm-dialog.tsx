import type { ReactNode } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';

interface ConfirmDialogProps {
  open: boolean;
  title: ReactNode;
  children?: ReactNode;
  confirmLabel: string;
  danger?: boolean;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmDialog({
  confirmLabel,
  danger,
  busy,
  onConfirm,
  onClose,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  // Closing would not stop work already under way, so it must not look as if it did.
  function closeUnlessBusy(): void {
    if (!busy) onClose();
  }

  return (
    <Dialog
      {...dialog}
      onClose={closeUnlessBusy}
      footer={
        <>
          <Button disabled={busy} onClick={closeUnlessBusy}>
            Cancelar
          </Button>
          <Button variant={danger ? 'danger' : 'solid'} busy={busy} onClick={() => onConfirm()}>
            {confirmLabel}
          </Button>
        </>
      }
    />
  );
}
