import { array, boolean, number, object, string, type InferType } from 'yup';
import { isLoopbackUrl } from './formats';
import { amount } from './validate';

// Mercado Pago refuses loopback addresses; the local shop has no others.
const secureUrl = string().test(
  'https',
  '${path} must be an HTTPS address',
  (url) =>
    url === undefined || isLoopbackUrl(url) || (url.startsWith('https://') && URL.canParse(url)),
);

const moment = string().datetime({ allowOffset: true }).nullable();

const item = object({
  id: string().max(256),
  title: string().required().max(256),
  description: string().max(256),
  quantity: number().required().integer().min(1),
  currency_id: string().oneOf(['ARS']),
  unit_price: amount.required(),
});

/** Where the documentation gives several limits for a field, the strictest is kept. */
export const preferenceRequest = object({
  items: array(item).required().min(1),
  external_reference: string().matches(/^[\w-]{1,64}$/),
  payer: object({
    email: string().email(),
    address: object({ street_number: number() }).optional(),
  }).optional(),
  back_urls: object({ success: secureUrl, pending: secureUrl, failure: secureUrl }).optional(),
  auto_return: string()
    .oneOf(['approved', 'all'])
    .when('back_urls.success', ([success], schema) =>
      schema.test('success', '${path} needs back_urls.success', (value) => !value || !!success),
    ),
  notification_url: secureUrl.max(248),
  statement_descriptor: string().max(13),
  binary_mode: boolean(),
  expires: boolean(),
  expiration_date_to: moment,
  date_of_expiration: moment,
  payment_methods: object({
    installments: number().integer().min(1).nullable(),
    excluded_payment_types: array(object({ id: string() })),
  }).optional(),
  metadata: object().optional(),
}).required();

export type PreferenceRequest = InferType<typeof preferenceRequest>;
