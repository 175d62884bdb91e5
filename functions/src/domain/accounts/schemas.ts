import * as yup from 'yup';
import { choice, email, newPassword } from '../fields';
import { TIERS } from '../tiers';

export const INVALID_EMAIL = 'Por favor ingresa un correo electrónico válido.';

/** Someone already signed in, with Google or by a registration cut short, sends only a profile. */
export const registerSchema = yup.object({
  email: email(INVALID_EMAIL),
  password: newPassword(),
  profile: choice(TIERS, 'Elige un perfil de la lista.').required('Elige un perfil de la lista.'),
});
