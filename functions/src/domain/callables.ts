import type { AccountCallables } from './accounts/callables';
import type { CouponCallables } from './coupons/callables';
import type { OrderCallables } from './orders/callables';

/** Every callable by name. The server's handlers and the browser's client are typed from this. */
export type Callables = AccountCallables & CouponCallables & OrderCallables;

export type CallableName = keyof Callables;
export type InputOf<Name extends CallableName> = Callables[Name]['input'];
export type ResultOf<Name extends CallableName> = Callables[Name]['result'];

export const FUNCTIONS_REGION = 'southamerica-east1';
