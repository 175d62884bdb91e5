/** Chosen in the browser, so that repeating a save after a lost reply creates nothing twice. */
export function newId(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(10));
  return Array.from(numbers, (number) => (number % 36).toString(36)).join('');
}
