import { accountOf, useSession } from '@/shop/session/session';
import { useSignOut } from '@/shop/session/use-sign-out';
import { Button } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { LogIn, LogOut, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ViewProps } from './account-view';

export function AccountMenu({ show, close }: ViewProps): ReactNode {
  const session = useSession();
  const signOut = useSignOut('¡Sesión cerrada correctamente!');

  if (session.status === 'guest') {
    return (
      <Stack gap={3}>
        <p className="muted">Ingresa para ver tu lista de precios y hacer pedidos.</p>
        <Button variant="primary" size="lg" icon={LogIn} onClick={() => show('login')}>
          Iniciar sesión
        </Button>
        <Button size="lg" icon={UserPlus} onClick={() => show('register')}>
          Registrarse
        </Button>
      </Stack>
    );
  }
  return (
    <Stack gap={3}>
      <p className="muted">{accountOf(session)?.email}</p>
      <Button
        size="lg"
        icon={LogOut}
        onClick={() => {
          close();
          signOut();
        }}
      >
        Cerrar sesión
      </Button>
    </Stack>
  );
}
