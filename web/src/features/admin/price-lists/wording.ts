import { formatCount, formatRate, type BasisPoints } from '@domain/money';
import type { PriceChange } from '@domain/price-lists/change/price-change';

export function countOf(count: number, one: string, many: string): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export function signedRate(rate: BasisPoints): string {
  return `${rate > 0 ? '+' : ''}${formatRate(rate)}`;
}

/** `12 nuevos · 400 con otro precio`. */
export function describeCounts({ created, repriced, restocked }: PriceChange['counts']): string {
  return [
    created > 0 && countOf(created, 'nuevo', 'nuevos'),
    repriced > 0 && `${formatCount(repriced)} con otro precio`,
    restocked > 0 && `${formatCount(restocked)} con otro stock`,
  ]
    .filter(Boolean)
    .join(' · ');
}
