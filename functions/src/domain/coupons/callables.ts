import type { InferType } from 'yup';
import type { Refusal, Success } from '../result';
import type { CouponTerms } from './coupon';
import type { checkCouponSchema } from './schemas';

export interface CouponCallables {
  checkCoupon: {
    input: InferType<typeof checkCouponSchema>;
    result: Success<{ terms: CouponTerms }> | Refusal<'coupon-refused'>;
  };
}
