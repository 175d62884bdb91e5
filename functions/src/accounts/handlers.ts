import { registerSchema } from '../domain/accounts/schemas';
import { callable } from '../platform/callable';
import { registerCustomer } from './register';

export const register = callable('register', {
  access: 'public',
  schema: registerSchema,
  rateLimit: { calls: 30, minutes: 10 },
  run: registerCustomer,
});
