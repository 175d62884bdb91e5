export * from './accounts/handlers';
export * from './coupons/handlers';
export * from './orders/handlers';
