import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLoopbackUrl, isPayableAmount } from './formats';

test.each([
  ['http://127.0.0.1:5001/hook', true],
  ['https://localhost/hook', true],
  ['http://[::1]/hook', true],
  ['https://shop.test/hook', false],
  ['http://127.0.0.1@shop.test/', false],
  ['ftp://127.0.0.1/', false],
  ['not an address', false],
])('%s is a loopback web address: %s', (url, expected) => {
  expect(isLoopbackUrl(url)).toBe(expected);
});

test('whole centavos are payable and half centavos are not', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e12 }), (centavos) => {
      expect(isPayableAmount(centavos / 100)).toBe(true);
      expect(isPayableAmount((centavos + 0.5) / 100)).toBe(false);
    }),
  );
});
