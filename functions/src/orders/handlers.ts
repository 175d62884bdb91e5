import { displayName } from '../domain/accounts/account';
import { placeOrderSchema, setOrderStateSchema } from '../domain/orders/schemas';
import { callable } from '../platform/callable';
import { changeOrderState } from './change-state';
import { checkout } from './checkout';

export const placeOrder = callable('placeOrder', {
  access: 'customer',
  schema: placeOrderSchema,
  run: (input, customer) => checkout(input, customer.id),
});

export const setOrderState = callable('setOrderState', {
  access: 'admin',
  schema: setOrderStateSchema,
  run: ({ orderId, state, goodsReturned }, admin) =>
    changeOrderState(orderId, {
      to: state,
      by: { kind: 'admin', id: admin.id, name: displayName(admin) },
      at: Date.now(),
      goodsReturned,
    }),
});
