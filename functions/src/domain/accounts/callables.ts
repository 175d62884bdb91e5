import type { InferType } from 'yup';
import type { Refusal, Success } from '../result';
import type { registerSchema } from './schemas';

export interface AccountCallables {
  register: {
    input: InferType<typeof registerSchema>;
    result: Success | Refusal<'missing-credentials' | 'email-taken'>;
  };
}
