import { X } from 'lucide-react';
import {
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { IconButton } from './button';
import { classNames } from './class-names';
import styles from './dialog.module.css';
import { openModal } from './open-dialogs';

interface ModalProps {
  onClose: () => void;
  title: ReactNode;
  children?: ReactNode;
  footer?: ReactNode;
  size?: 'md' | 'lg';
  placement?: 'center' | 'right' | 'left';
}

export function Dialog({ open, ...modal }: ModalProps & { open: boolean }): ReactNode {
  return open ? <Modal {...modal} /> : null;
}

function Modal({
  onClose,
  title,
  children,
  footer,
  size = 'md',
  placement = 'center',
}: ModalProps): ReactNode {
  const titleId = useId();
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  const [shown, setShown] = useState(false);
  const pressedBackdrop = useRef(false);

  useLayoutEffect(() => {
    if (!dialog) return undefined;
    const close = openModal(dialog);
    // The content mounts only now, because autoFocus does nothing inside a closed dialog.
    // oxlint-disable-next-line react/set-state-in-effect
    setShown(true);
    return close;
  }, [dialog]);

  function handleCancel(event: SyntheticEvent): void {
    // File inputs and nested dialogs send their own cancel events through here.
    if (event.target !== dialog) return;
    event.preventDefault();
    onClose();
  }

  // Browsers force a dialog shut on a second Escape, but only the `open` prop may decide that.
  function reopen(): void {
    if (dialog?.isConnected && !dialog.open) dialog.showModal();
  }

  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape is the backdrop's keyboard twin
    <dialog
      ref={setDialog}
      aria-labelledby={titleId}
      className={classNames(styles.dialog, styles[placement], size === 'lg' && styles.large)}
      onCancel={handleCancel}
      onClose={reopen}
      onPointerDown={(event) => (pressedBackdrop.current = event.target === dialog)}
      onClick={(event) => {
        if (placement !== 'center' && pressedBackdrop.current && event.target === dialog) onClose();
      }}
    >
      <div className={styles.header}>
        <h2 id={titleId} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon={X} label="Cerrar" onClick={() => onClose()} />
      </div>
      <div className={styles.body}>{shown && children}</div>
      {shown && footer && <div className={styles.footer}>{footer}</div>}
    </dialog>
  );
}
