import type { DocumentReference, Transaction } from 'firebase-admin/firestore';
import { normalizeCouponCode, whyUnusable, type Coupon } from '../domain/coupons/coupon';
import { refuse, type Refusal, type Success } from '../domain/result';
import { collectionOf, coupons, read } from '../platform/db';

export function customerUsesDoc(
  couponId: string,
  uid: string,
): DocumentReference<{ uses: number }> {
  return collectionOf<{ uses: number }>(`coupons/${couponId}/customers`).doc(uid);
}

export async function findCoupon(tx: Transaction, code: string): Promise<Coupon | undefined> {
  const matches = await tx.get(coupons.where('code', '==', normalizeCouponCode(code)).limit(1));
  return matches.docs[0]?.data();
}

export async function findUsableCoupon(
  tx: Transaction,
  code: string,
  uid: string,
): Promise<Success<{ coupon: Coupon }> | Refusal<'coupon-refused'>> {
  const coupon = await findCoupon(tx, code);
  if (!coupon) return refuse('coupon-refused', `El cupón ${normalizeCouponCode(code)} no existe.`);
  const own = await read(tx, customerUsesDoc(coupon.id, uid));
  const reason = whyUnusable(coupon, own?.uses ?? 0, Date.now());
  return reason ? refuse('coupon-refused', reason) : { ok: true, coupon };
}
