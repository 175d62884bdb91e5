import { median, repeat, timed, type Bench, type Figure } from '../figures';
import { visitOnce, withPhone } from '../phone';
import { documentsIn } from './return-visit';

/** Each screen, and what shows that its data has arrived. */
const SCREENS = {
  '/admin/dashboard/pedidos': 'main tbody tr',
  '/admin/dashboard/productos': 'main :text("$")',
  '/admin/dashboard': 'main :text("$")',
};

export function adminScreens({ browser, runs }: Bench): Promise<Figure[]> {
  return withPhone(browser, async (phone) => {
    const { page, network, quiet } = phone;
    await visitOnce(phone, 'admin', '/admin/dashboard/productos');
    const figures: Figure[] = [];
    for (const [path, loaded] of Object.entries(SCREENS)) {
      const times = await repeat(runs, async () => {
        await page.goto('about:blank');
        network.exchanges.length = 0;
        const time = await timed(async () => {
          await page.goto(path, { waitUntil: 'commit' });
          await page.locator(loaded).first().waitFor();
        });
        await quiet(1500);
        return time;
      });
      const detail = `${documentsIn(network.exchanges)} documents`;
      figures.push({ name: `Opening ${path}`, value: median(times), unit: 'ms', detail });
    }
    return figures;
  });
}
