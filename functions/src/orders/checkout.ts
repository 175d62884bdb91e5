import { randomBytes } from 'node:crypto';
import { Timestamp } from 'firebase-admin/firestore';
import type { InputOf, ResultOf } from '../domain/callables';
import { cartFrom, withoutOrdered } from '../domain/cart/cart';
import { newOrder, orderNumber } from '../domain/orders/new-order';
import { rememberAddress } from '../domain/orders/shipping';
import { DAY } from '../domain/time';
import { asCustomer } from '../platform/access';
import { carts, collectionOf, db, read, users } from '../platform/db';
import { hashId } from '../platform/ids';
import { quoteCart } from './quote-cart';
import { saveOrder } from './save-order';

const ATTEMPT_LIFETIME = 30 * DAY;

const attempts = collectionOf<{ orderId: string; expiresAt: Timestamp }>('checkoutAttempts');

/** Order, stock, coupon use and cart change together or not at all, and only once an attempt. */
export function checkout(
  { attemptId, shipping, paymentMethod, shown }: InputOf<'placeOrder'>,
  uid: string,
): Promise<ResultOf<'placeOrder'>> {
  const attemptDoc = attempts.doc(hashId(uid, attemptId));
  return db.runTransaction(async (tx) => {
    const [earlier, account, storedCart] = await Promise.all([
      read(tx, attemptDoc),
      read(tx, users.doc(uid)),
      read(tx, carts.doc(uid)),
    ]);
    if (earlier) return { ok: true, orderId: earlier.orderId };

    const buyer = asCustomer(account);
    const cart = cartFrom(storedCart);
    const quoted = await quoteCart(tx, buyer, cart, shown);
    if (!quoted.ok) return quoted;

    const { lines, ...totals } = quoted.quote;
    const createdAt = Date.now();
    const id = orderNumber(createdAt, randomBytes(6));
    const coupon = quoted.coupon && { id: quoted.coupon.id, code: quoted.coupon.code };
    const purchase = { id, createdAt, tier: buyer.tier, shipping, lines, coupon, paymentMethod };
    const saved = saveOrder(tx, null, newOrder(buyer, purchase, totals), quoted.holdable);
    if (!saved.ok) return saved;

    const expiresAt = Timestamp.fromMillis(createdAt + ATTEMPT_LIFETIME);
    tx.create(attemptDoc, { orderId: id, expiresAt });
    tx.set(carts.doc(uid), withoutOrdered(cart, lines, cart.couponCode));
    tx.update(users.doc(uid), {
      addresses: rememberAddress(buyer.addresses, shipping),
      lastPaymentMethod: paymentMethod,
    });
    return { ok: true, orderId: id };
  });
}
