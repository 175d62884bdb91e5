import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { HttpError, type Reply } from '../http/reply';
import type { Owner, Preference, Sale, Webhook } from './model';

interface State {
  lastId: number;
  preferences: Preference[];
  sales: Sale[];
  webhooks: Webhook[];
  idempotentReplies: Record<string, Reply>;
}

function loadState(file: string | undefined): State {
  if (!file || !existsSync(file)) {
    // Counting from the clock keeps a fresh simulator from reusing ids that a shop has recorded.
    return { lastId: Date.now(), preferences: [], sales: [], webhooks: [], idempotentReplies: {} };
  }
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as State;
  } catch (cause) {
    throw new Error(`Cannot read the simulator's state. Delete ${file} to start anew.`, { cause });
  }
}

export function found<T>(value: T | undefined, name: string): T {
  if (value === undefined) throw new HttpError(404, 'not_found', `${name} not found`);
  return value;
}

export class Store {
  readonly state: State;

  constructor(private readonly file: string | undefined) {
    this.state = loadState(file);
  }

  save(): void {
    if (!this.file) return;
    mkdirSync(dirname(this.file), { recursive: true });
    writeFileSync(`${this.file}.tmp`, JSON.stringify(this.state));
    renameSync(`${this.file}.tmp`, this.file);
  }

  nextId(): number {
    return ++this.state.lastId;
  }

  findPreference(id: string): Preference | undefined {
    return this.state.preferences.find((preference) => preference.id === id);
  }

  findSale(paymentId: number | string): Sale | undefined {
    return this.state.sales.find(({ payment }) => String(payment.id) === String(paymentId));
  }

  preference(id: string): Preference {
    return found(this.findPreference(id), 'Preference');
  }

  sale(paymentId: number | string): Sale {
    return found(this.findSale(paymentId), 'Payment');
  }

  ownerOfPreference(preference: Partial<Preference> | undefined): Owner {
    return {
      references: [preference?.external_reference].filter((text) => typeof text === 'string'),
      payerEmails: [preference?.payer?.email].filter((text) => typeof text === 'string'),
    };
  }

  ownerOfSale(sale: Sale | undefined): Owner {
    const owner = this.ownerOfPreference(sale && this.preference(sale.preferenceId));
    if (sale?.payment.external_reference) owner.references.push(sale.payment.external_reference);
    return owner;
  }

  ownerOfReference(reference: string | null): Owner {
    const payerEmails = this.state.preferences
      .filter((preference) => preference.external_reference === reference)
      .flatMap((preference) => preference.payer?.email ?? []);
    return { references: reference ? [reference] : [], payerEmails };
  }
}
