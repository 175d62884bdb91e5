import { formatMoney, formatRate, type Cents } from '../money';
import { dayOf, formatDay, type Day, type Instant } from '../time';

export const DISCOUNT_TYPES = ['PORCENTAJE', 'MONTO_FIJO'] as const;
export const MAX_COUPON_CODE_LENGTH = 40;

export interface Discount {
  discountType: (typeof DISCOUNT_TYPES)[number];
  /** Basis points for PORCENTAJE, centavos for MONTO_FIJO. */
  value: number;
}

/** All that a buyer learns about a valid coupon. */
export interface CouponTerms extends Discount {
  code: string;
  minimumPurchase: Cents;
}

/** `coupons/{id}`. Each buyer's own count is in `coupons/{id}/customers/{uid}`. */
export interface Coupon extends CouponTerms {
  id: string;
  startDate: Day;
  endDate: Day;
  active: boolean;
  maxUses: number | null;
  maxUsesPerCustomer: number | null;
  uses: number;
}

export function normalizeCouponCode(typed: string): string {
  return typed.trim().toUpperCase();
}

export function termsOf({ code, discountType, value, minimumPurchase }: Coupon): CouponTerms {
  return { code, discountType, value, minimumPurchase };
}

export function describeDiscount({ discountType, value }: Discount): string {
  return discountType === 'PORCENTAJE' ? formatRate(value) : formatMoney(value);
}

/** Why this buyer cannot use the coupon now, whatever the cart holds. */
export function whyUnusable(coupon: Coupon, customerUses: number, now: Instant): string | null {
  const subject = `El cupón ${coupon.code}`;
  const today = dayOf(now);
  if (!coupon.active) return `${subject} no está activo.`;
  if (today < coupon.startDate)
    return `${subject} vale a partir del ${formatDay(coupon.startDate)}.`;
  if (today > coupon.endDate) return `${subject} venció el ${formatDay(coupon.endDate)}.`;
  if (coupon.uses >= (coupon.maxUses ?? Infinity)) return `${subject} ya agotó sus usos.`;
  if (customerUses >= (coupon.maxUsesPerCustomer ?? Infinity)) {
    return `Ya usaste el cupón ${coupon.code} todas las veces permitidas.`;
  }
  return null;
}

export function whyBelowMinimum(terms: CouponTerms, subtotal: Cents): string | null {
  if (subtotal >= terms.minimumPurchase) return null;
  return `El cupón ${terms.code} requiere una compra mínima de ${formatMoney(terms.minimumPurchase)}.`;
}
