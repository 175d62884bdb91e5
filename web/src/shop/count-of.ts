import { formatCount } from '@domain/money';

/** `1 producto`, `1.200 productos`. */
export function countOf(count: number, one: string, many: string): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
