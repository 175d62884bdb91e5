import { number, ValidationError, type Schema } from 'yup';
import { HttpError } from '../http/reply';
import { isPayableAmount } from './formats';

export const amount = number().test(
  'amount',
  '${path} must be positive, with at most two decimals',
  (pesos) => pesos === undefined || isPayableAmount(pesos),
);

/** Refuses with 400 and a code that names the field, such as `invalid_back_urls`. */
export function validate<T>(schema: Schema<T>, value: unknown): T {
  try {
    return schema.validateSync(value, { strict: true }) as T;
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const field = error.path?.split(/[.[]/)[0] || 'body';
    throw new HttpError(400, `invalid_${field}`, error.message);
  }
}
