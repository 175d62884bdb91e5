import type { Payment, Preference } from './model';
import { isUnsettled } from './payments';

function backUrlFor({ back_urls }: Preference, payment: Payment | undefined): string | undefined {
  if (payment?.status === 'approved') return back_urls?.success;
  return payment && isUnsettled(payment) ? back_urls?.pending : back_urls?.failure;
}

/** Where the buyer goes back to; without a payment, they left before paying. */
export function returnUrl(preference: Preference, payment?: Payment): string | undefined {
  const backUrl = backUrlFor(preference, payment);
  if (!backUrl) return undefined;
  const query = {
    collection_id: payment?.id,
    collection_status: payment?.status,
    payment_id: payment?.id,
    // Returns under review have been seen with a real payment but no status.
    status: payment?.status === 'in_process' ? null : payment?.status,
    external_reference: preference.external_reference,
    payment_type: payment?.payment_type_id,
    merchant_order_id: payment?.order.id,
    preference_id: preference.id,
    site_id: 'MLA',
    processing_mode: 'aggregator',
    merchant_account_id: null,
  };
  const url = new URL(backUrl);
  for (const [name, value] of Object.entries(query)) {
    url.searchParams.set(name, String(value ?? null));
  }
  return url.href;
}
