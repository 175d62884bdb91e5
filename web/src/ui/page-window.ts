/** Up to `size` consecutive zero-based pages, centred on `page` as far as the ends allow. */
export function pageWindow(page: number, pageCount: number, size: number): number[] {
  const length = Math.min(size, pageCount);
  const first = Math.min(Math.max(page - Math.floor(size / 2), 0), pageCount - length);
  return Array.from({ length }, (_, offset) => first + offset);
}
