import { createHash, randomInt } from 'node:crypto';

/** Ten letters and digits: short enough to repeat in every shard, long enough never to collide. */
export function randomId(): string {
  return Array.from({ length: 10 }, () => randomInt(36).toString(36)).join('');
}

/** A document id that stands for some texts without revealing them. */
export function hashId(...parts: string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 40);
}
