import { termsOf } from '../domain/coupons/coupon';
import { checkCouponSchema } from '../domain/coupons/schemas';
import { callable } from '../platform/callable';
import { db } from '../platform/db';
import { findUsableCoupon } from './find-coupon';

export const checkCoupon = callable('checkCoupon', {
  access: 'customer',
  schema: checkCouponSchema,
  rateLimit: { calls: 60, minutes: 10 },
  async run({ code }, customer) {
    const found = await db.runTransaction((tx) => findUsableCoupon(tx, code, customer.id), {
      readOnly: true,
    });
    return found.ok ? { ok: true, terms: termsOf(found.coupon) } : found;
  },
});
