import { sum } from '@domain/money';
import { median, ratio, repeat, timed, type Bench, type Figure } from '../figures';
import { FLOOR_QUERY } from '../network';
import { withPhone } from '../phone';
import type { Probe } from '../probe';

/** Later than any paint of the first screen, without waiting for the whole catalogue. */
const WATCH_FOR = 2500;

function coldVisit({ browser }: Bench, path: string): Promise<Probe & { scriptBytes: number }> {
  return withPhone(browser, async ({ page, network, probe }) => {
    await page.goto(path);
    await page.waitForTimeout(path.endsWith(FLOOR_QUERY) ? 500 : WATCH_FOR);
    const scripts = network.exchanges.filter(({ url }) => url.pathname.endsWith('.js'));
    return { ...(await probe()), scriptBytes: sum(scripts.map(({ wireBytes }) => wireBytes)) };
  });
}

export async function floorOf(bench: Bench, path: string): Promise<number> {
  return (await coldVisit(bench, path + FLOOR_QUERY)).largestPaint;
}

async function pageFigures(bench: Bench, path: string): Promise<Figure[]> {
  const runs = await repeat(bench.runs, async () => ({
    floor: await floorOf(bench, path),
    ...(await coldVisit(bench, path)),
  }));
  const all = (key: 'floor' | 'largestPaint' | 'layoutShift' | 'scriptBytes'): number[] =>
    runs.map((run) => run[key]);
  return [
    ratio(`Cold ${path}, largest paint over the floor`, all('largestPaint'), all('floor'), 1.5),
    {
      name: `Cold ${path}, layout shift`,
      value: median(all('layoutShift')),
      unit: '',
      target: 0.02,
    },
    {
      name: `Cold ${path}, gzipped script`,
      value: median(all('scriptBytes')) / 1000,
      unit: 'kB',
      target: 140,
    },
  ];
}

export async function firstVisit(bench: Bench): Promise<Figure[]> {
  return [...(await pageFigures(bench, '/')), ...(await pageFigures(bench, '/shop'))];
}

export async function searchCoverage({ browser, runs }: Bench): Promise<Figure[]> {
  const times = await repeat(runs, () =>
    withPhone(browser, ({ page }) =>
      timed(async () => {
        await page.goto('/shop?q=adulto', { waitUntil: 'commit' });
        await page
          .getByText(/^Mostrando .* productos$/)
          .filter({ visible: true })
          .waitFor();
      }),
    ),
  );
  return [
    { name: 'Cold, until search covers the whole catalogue', value: median(times), unit: 'ms' },
  ];
}
