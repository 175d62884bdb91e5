import { useLayoutEffect, useState, type RefObject } from 'react';

/** How far beyond the screen's edges cards are kept ready, in pixels. */
const OVERSCAN = 500;

export interface VisibleRange {
  /** The first card of a row. */
  start: number;
  end: number;
}

function measure(grid: HTMLElement, count: number): VisibleRange {
  const columns = Number(getComputedStyle(grid).getPropertyValue('--columns'));
  const { top, height } = grid.getBoundingClientRect();
  const rowHeight = height / Math.ceil(count / columns);
  const clamp = (row: number): number => Math.min(count, Math.max(0, row * columns));
  return {
    start: clamp(Math.floor((-top - OVERSCAN) / rowHeight)),
    end: clamp(Math.ceil((innerHeight - top + OVERSCAN) / rowHeight)),
  };
}

/** Which of a grid's equally tall cards are near the screen. Only such a grid listens to scrolling. */
export function useVisibleRange(
  grid: RefObject<HTMLElement | null>,
  count: number,
  beforeMeasuring: number,
): VisibleRange {
  const [range, setRange] = useState({ start: 0, end: beforeMeasuring });

  useLayoutEffect(() => {
    const element = grid.current;
    if (!element) return undefined;
    const update = (): void => {
      const next = measure(element, count);
      const isEmpty = ({ start, end }: VisibleRange): boolean => start >= end;
      setRange((last) => {
        const same = last.start === next.start && last.end === next.end;
        return same || (isEmpty(last) && isEmpty(next)) ? last : next;
      });
    };
    const listen = (on: boolean): void => {
      for (const event of ['scroll', 'resize']) {
        if (on) addEventListener(event, update, { passive: true });
        else removeEventListener(event, update);
      }
    };
    const observer = new IntersectionObserver(
      (entries) => {
        listen(entries.at(-1)?.isIntersecting ?? false);
        update();
      },
      { rootMargin: `${OVERSCAN}px` },
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      listen(false);
    };
  }, [grid, count]);

  return { start: Math.min(range.start, count), end: Math.min(range.end, count) };
}
