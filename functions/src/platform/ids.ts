import { createHash } from 'node:crypto';

/** A document id that stands for some texts without revealing them. */
export function hashId(...parts: string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 40);
}
