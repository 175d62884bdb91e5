import { call } from '@/firebase/call';
import { Button } from '@/ui/button';
import { FormikText } from '@/ui/formik-field';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { INVALID_EMAIL } from '@domain/accounts/schemas';
import { email, newPassword } from '@domain/fields';
import type { Tier } from '@domain/tiers';
import { Form, Formik } from 'formik';
import { useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import * as yup from 'yup';
import type { ViewProps } from './account-view';
import { ProfileSelect } from './profile-select';

interface Registration {
  email: string;
  password: string;
  confirmation: string;
  profile: Tier;
}

const BLANK: Registration = { email: '', password: '', confirmation: '', profile: 'PETSHOP' };
const LIVE_INVALID_EMAIL = 'Correo electrónico inválido';

const schema = yup.object({
  email: email(LIVE_INVALID_EMAIL).required('Ingresa tu correo electrónico'),
  password: newPassword().required('Debes ingresar tu contraseña.'),
  confirmation: yup
    .string()
    .trim()
    .oneOf([yup.ref('password')], 'Las contraseñas no coinciden.')
    .required('Las contraseñas no coinciden.'),
});

export function RegisterForm({ show }: ViewProps): ReactNode {
  const [error, setError] = useState<string | null>(null);

  async function register({ email, password, profile }: Registration): Promise<void> {
    setError(null);
    const result = await call('register', { email, password, profile });
    if (!result.ok) return setError(result.message);
    toast.success('¡Registro exitoso! Por favor inicia sesión');
    show('login');
  }

  return (
    <Formik initialValues={BLANK} validationSchema={schema} onSubmit={register}>
      {({ isSubmitting, submitCount, errors }) => (
        <Form noValidate>
          <Stack>
            <FormikText
              name="email"
              label="Correo electrónico"
              type="email"
              autoComplete="email"
              error={
                submitCount > 0 && errors.email === LIVE_INVALID_EMAIL ? INVALID_EMAIL : undefined
              }
            />
            <FormikText
              name="password"
              label="Contraseña"
              type="password"
              autoComplete="new-password"
              hint="Al menos 6 caracteres."
            />
            <FormikText
              name="confirmation"
              label="Confirmar contraseña"
              type="password"
              autoComplete="new-password"
            />
            <ProfileSelect />
            {error && <Notice tone="danger">{error}</Notice>}
            <Button type="submit" variant="primary" size="lg" block busy={isSubmitting}>
              Registrarse
            </Button>
            <Button variant="ghost" block onClick={() => show('login')}>
              ¿Ya tienes cuenta? Inicia sesión
            </Button>
          </Stack>
        </Form>
      )}
    </Formik>
  );
}
