import type { InferType } from 'yup';
import type { Refusal, Success } from '../result';
import type { QuoteRefusal, ShortStock } from './quote';
import type { placeOrderSchema, setOrderStateSchema } from './schemas';

export interface OrderCallables {
  placeOrder: {
    input: InferType<typeof placeOrderSchema>;
    result: Success<{ orderId: string }> | QuoteRefusal;
  };
  setOrderState: {
    input: InferType<typeof setOrderStateSchema>;
    result: Success | Refusal<'not-found'> | ShortStock;
  };
}
