import { CompleteRegistration } from '@/features/account/complete-registration';
import { PageMeta } from '@/shop/page-meta';
import { homeOf, sessionTier, useSession, viewerKey } from '@/shop/session/session';
import { reloadSession } from '@/shop/session/watch-auth';
import { ButtonLink } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { ErrorState } from '@/ui/error-state';
import { Page } from '@/ui/page';
import type { Tier } from '@domain/tiers';
import { Hourglass, LogIn } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { LoadingPage } from './status-pages';

// Guards only choose what to draw. Security rules and functions are what protect the data.

interface RequireCustomerProps {
  /** Shown to a guest, with a link to sign in. Without it, a guest goes straight to the form. */
  guestMessage?: string;
  children: (tier: Tier) => ReactNode;
}

function SessionFailure(): ReactNode {
  return (
    <Page>
      <PageMeta title="Error al obtener el perfil" />
      <ErrorState
        headingLevel={1}
        message="Error al obtener el perfil"
        onRetry={() => void reloadSession()}
      />
    </Page>
  );
}

function SignInFirst({ message }: { message: string | undefined }): ReactNode {
  const state = { from: useLocation().pathname };
  if (!message) return <Navigate to="/login" state={state} replace />;
  const action = (
    <ButtonLink to="/login" state={state} variant="primary">
      Iniciar sesión
    </ButtonLink>
  );
  return (
    <Page>
      <PageMeta title="Iniciar sesión" />
      <EmptyState icon={LogIn} headingLevel={1} title={message} action={action} />
    </Page>
  );
}

function AwaitingApproval(): ReactNode {
  return (
    <Page>
      <PageMeta title="Tu cuenta espera aprobación" />
      <EmptyState icon={Hourglass} headingLevel={1} title="Tu cuenta espera aprobación">
        En cuanto la revisemos podrás ver tus precios y hacer pedidos.
      </EmptyState>
    </Page>
  );
}

export function RequireCustomer({ guestMessage, children }: RequireCustomerProps): ReactNode {
  const session = useSession();
  const tier = sessionTier(session);
  // The key throws away every screen's state when the user or their tier changes.
  if (tier) return <Fragment key={viewerKey(session)}>{children(tier)}</Fragment>;
  switch (session.status) {
    case 'loading':
      return <LoadingPage />;
    case 'failed':
      return <SessionFailure />;
    case 'guest':
      return <SignInFirst message={guestMessage} />;
    case 'unregistered':
      return <CompleteRegistration email={session.email} />;
    case 'admin':
      return <Navigate to={homeOf(session)} replace />;
    default:
      return <AwaitingApproval />;
  }
}

export function RequireAdmin({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  if (session.status === 'loading') return null;
  if (session.status === 'failed') return <SessionFailure />;
  if (session.status !== 'admin') return <Navigate to="/" replace />;
  return <Fragment key={viewerKey(session)}>{children}</Fragment>;
}
