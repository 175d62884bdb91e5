import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageWindow } from './page-window';

test.each([
  ['centres on the current page', 5, 20, [3, 4, 5, 6, 7]],
  ['stops at the first page', 1, 20, [0, 1, 2, 3, 4]],
  ['stops at the last page', 19, 20, [15, 16, 17, 18, 19]],
  ['shows every page when there are few', 1, 2, [0, 1]],
  ['is empty without pages', 0, 0, []],
])('the window %s', (_, page, pageCount, expected) => {
  expect(pageWindow(page, pageCount, 5)).toEqual(expected);
});

test('the phone window holds the current page and lies inside the desktop one', () => {
  fc.assert(
    fc.property(fc.nat(50), fc.nat(50), (page, pagesAfter) => {
      const pageCount = page + pagesAfter + 1;
      const narrow = pageWindow(page, pageCount, 3);
      expect(narrow).toContain(page);
      expect(pageWindow(page, pageCount, 5)).toEqual(expect.arrayContaining(narrow));
    }),
  );
});
