import { RotateCw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';
import { EmptyState } from './empty-state';

interface ErrorStateProps {
  title?: string;
  message?: ReactNode;
  onRetry?: () => void;
  retryLabel?: string;
  action?: ReactNode;
  headingLevel?: 1 | 2 | 3;
}

export function ErrorState({
  title = 'Ups! Algo salió mal.',
  message,
  onRetry,
  retryLabel = 'Reintentar',
  action,
  headingLevel,
}: ErrorStateProps): ReactNode {
  const actions = onRetry ? (
    <>
      <Button variant="solid" icon={RotateCw} onClick={() => onRetry()}>
        {retryLabel}
      </Button>
      {action}
    </>
  ) : (
    action
  );
  return (
    <div role="alert">
      <EmptyState
        icon={TriangleAlert}
        tone="danger"
        title={title}
        headingLevel={headingLevel}
        action={actions}
      >
        {message}
      </EmptyState>
    </div>
  );
}
