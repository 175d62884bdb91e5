import { readDocuments } from '@/firebase/rest';
import type { PaymentSecret, PaymentsSetup } from '@domain/payments/setup';
import { useEffect } from 'react';
import { createStore, useStore } from '../store';

const missingStore = createStore<readonly PaymentSecret[]>([]);

async function readSetup(): Promise<void> {
  const [setup] = await readDocuments<[PaymentsSetup]>(['settings/payments']);
  missingStore.set(setup?.missingSecrets ?? []);
}

/** Empty until the server says otherwise: at worst, placing the order refuses and explains. */
export function useMissingPaymentSecrets(): readonly PaymentSecret[] {
  useEffect(() => void readSetup().catch(() => undefined), []);
  return useStore(missingStore);
}
