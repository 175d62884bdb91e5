export const DAY_MS = 24 * 60 * 60 * 1000;
const OFFSET_MS = 4 * 60 * 60 * 1000;

/** Dates carry a -04:00 offset, as Mercado Pago's do, so they do not compare as text with UTC. */
export function apiDate(milliseconds = Date.now()): string {
  return new Date(milliseconds - OFFSET_MS).toISOString().replace('Z', '-04:00');
}

function toCentavos(pesos: number): number {
  return Math.round(pesos * 100);
}

export function sumPesos(amounts: number[]): number {
  return amounts.reduce((sum, amount) => sum + toCentavos(amount), 0) / 100;
}

export function isPayableAmount(pesos: number): boolean {
  return pesos > 0 && toCentavos(pesos) / 100 === pesos;
}

export function isLoopbackUrl(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { protocol, hostname } = new URL(url);
  return /^https?:$/.test(protocol) && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
