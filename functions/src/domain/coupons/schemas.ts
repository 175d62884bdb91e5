import * as yup from 'yup';
import { text } from '../fields';
import { MAX_COUPON_CODE_LENGTH } from './coupon';

export const checkCouponSchema = yup.object({
  code: text('El código', MAX_COUPON_CODE_LENGTH).required('Ingresa el código del cupón.'),
});
