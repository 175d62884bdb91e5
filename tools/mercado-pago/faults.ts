import { isDeepStrictEqual } from 'node:util';
import {
  isInScope,
  type Operation,
  type Owner,
  type RefundStatus,
  type Sale,
  type Scope,
} from './model';

export interface ApiFault {
  /** `silence` never answers; `lost-reply` does the work, then hangs up. */
  answer: 429 | 500 | 'unparseable' | 'silence' | 'lost-reply';
  /** How many calls fail, the SDK's retries included. By default all, until cleared. */
  times?: number;
  /** By default, every operation. */
  operations?: Operation[];
}

/** Rules that each apply within one scope. The newest that applies wins. */
class ScopedRules<Rule> {
  private entries: { scope: Scope; rule: Rule }[] = [];

  add(scope: Scope, rule: Rule): void {
    this.entries.unshift({ scope, rule });
  }

  find(owner: Owner, applies: (rule: Rule) => boolean = () => true): Rule | undefined {
    return this.entries.find(({ scope, rule }) => isInScope(owner, scope) && applies(rule))?.rule;
  }

  clear(scope: Scope): void {
    this.entries = this.entries.filter((entry) => !isDeepStrictEqual(entry.scope, scope));
  }
}

export class Faults {
  readonly api = new ScopedRules<ApiFault>();
  readonly webhooks = new ScopedRules<'held' | 'dropped'>();
  readonly refundStatus = new ScopedRules<RefundStatus>();
  /** The sales as they stood when the search index fell behind. */
  readonly staleSearch = new ScopedRules<Sale[]>();

  takeApiFault(owner: Owner, operation: Operation): ApiFault['answer'] | undefined {
    const fault = this.api.find(
      owner,
      ({ times = Infinity, operations = [operation] }) =>
        times > 0 && operations.includes(operation),
    );
    if (fault?.times) fault.times -= 1;
    return fault?.answer;
  }

  clear(scope: Scope): void {
    for (const rules of [this.api, this.webhooks, this.refundStatus, this.staleSearch]) {
      rules.clear(scope);
    }
  }
}
