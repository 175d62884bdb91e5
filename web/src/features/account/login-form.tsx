import { auth } from '@/firebase/auth';
import { cartStore } from '@/shop/cart/cart-store';
import { homeOf, useSession } from '@/shop/session/session';
import { watchAuth } from '@/shop/session/watch-auth';
import { Button } from '@/ui/button';
import { FormikText } from '@/ui/formik-field';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { countUnits } from '@domain/cart/cart';
import { signInWithEmailAndPassword } from 'firebase/auth';
import { Form, Formik } from 'formik';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { useLocation, useNavigate } from 'react-router-dom';
import type { ViewProps } from './account-view';
import { describeAuthError } from './auth-errors';

interface Credentials {
  email: string;
  password: string;
}

function welcome(): void {
  toast.success('¡Bienvenido de nuevo!');
  const units = countUnits(cartStore.get().cart.lines);
  if (units > 0) toast(`Tu carrito tiene ${units} producto(s)`);
}

export function LoginForm({ show, close }: ViewProps): ReactNode {
  const session = useSession();
  const navigate = useNavigate();
  const cameFrom = (useLocation().state as { from?: string } | null)?.from;
  const [error, setError] = useState<string | null>(null);
  const [signedInHere, setSignedInHere] = useState(false);

  const leave = useEffectEvent(() => {
    if (signedInHere) welcome();
    close();
    const path = session.status === 'admin' ? homeOf(session) : (cameFrom ?? homeOf(session));
    void navigate(path, { replace: location.pathname === '/login' });
  });
  const signedIn = session.status !== 'guest' && session.status !== 'loading';
  useEffect(() => {
    if (signedIn) leave();
  }, [signedIn]);

  async function signIn({ email, password }: Credentials): Promise<void> {
    if (!email.trim() || !password.trim()) return setError('Por favor ingresa ambos campos');
    setError(null);
    try {
      await signInWithEmailAndPassword(auth, email.trim(), password.trim());
      setSignedInHere(true);
      watchAuth();
    } catch (failure) {
      setError(describeAuthError(failure));
    }
  }

  return (
    <Formik initialValues={{ email: '', password: '' }} onSubmit={signIn}>
      {({ isSubmitting }) => (
        <Form noValidate>
          <Stack>
            <FormikText
              name="email"
              label="Correo electrónico"
              type="email"
              autoComplete="email"
              maxLength={254}
            />
            <FormikText
              name="password"
              label="Contraseña"
              type="password"
              autoComplete="current-password"
            />
            {error && <Notice tone="danger">{error}</Notice>}
            <Button
              type="submit"
              variant="primary"
              size="lg"
              block
              busy={isSubmitting || session.status === 'loading'}
            >
              Iniciar sesión
            </Button>
            <Button variant="ghost" block onClick={() => show('register')}>
              ¿No tienes cuenta? Regístrate
            </Button>
          </Stack>
        </Form>
      )}
    </Formik>
  );
}
