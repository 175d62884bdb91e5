import { median, percentile, repeat, SMALL_SHOP, type Bench, type Figure } from '../figures';
import { ROUND_TRIP } from '../link';
import { FLOOR_QUERY } from '../network';
import { visitOnce, withPhone, type Phone } from '../phone';

const SEARCHES = ['pipeta tero 10', 'nandu adulto 15kg', 'shampu', 'collar m', 'alimneto gato'];
const BRANDS = ['Aconcagua', 'Arrayán', 'Aguaribay', 'Alerce'];
const BETWEEN_KEYS = 450;
const BETWEEN_TAPS = 1000;

/** From the input to the last paint that changed the answer. Nothing if it changed nothing. */
async function timeToAnswer(
  { page, probe }: Phone,
  act: () => Promise<void>,
  pause = BETWEEN_TAPS,
): Promise<number[]> {
  await act();
  await page.waitForTimeout(pause);
  return (await probe()).answers.slice(-1);
}

async function keystrokes(phone: Phone, text: string): Promise<number[]> {
  const box = phone.page.getByRole('searchbox');
  await box.tap();
  await box.clear();
  await phone.page.waitForURL('/shop');
  await phone.quiet();
  const keys = Array.from(text);
  const times = await repeat(keys.length, (index) =>
    timeToAnswer(phone, () => phone.page.keyboard.type(keys[index] ?? ''), BETWEEN_KEYS),
  );
  return times.flat();
}

async function filterTaps(phone: Phone, taps: number): Promise<number[]> {
  await phone.page.goto('/shop?view=paginated');
  await phone.quiet(2000);
  const times = await repeat(taps, (index) => {
    const brand = phone.page.getByRole('button', {
      name: BRANDS[index % BRANDS.length],
      exact: true,
    });
    return timeToAnswer(phone, () => phone.tap(brand.first()));
  });
  return times.flat();
}

async function addTaps(phone: Phone, taps: number): Promise<number[]> {
  const card = phone.page.getByRole('article').first();
  const times = await repeat(taps, async () => {
    const time = await timeToAnswer(phone, () =>
      phone.tap(card.getByRole('button', { name: 'Agregar' })),
    );
    await card.getByRole('button', { name: 'Restar uno' }).tap();
    await phone.quiet(500);
    return time;
  });
  return times.flat();
}

/** The least that any page can do for a tap: one listener that changes one word. */
async function bareTaps(phone: Phone, taps: number): Promise<number[]> {
  const { page } = phone;
  await page.goto(`/shop${FLOOR_QUERY}`);
  const heading = page.getByRole('heading', { level: 1 });
  await heading.evaluate((element) =>
    element.addEventListener('click', () =>
      document.querySelector('main p[role=status]')?.append('.'),
    ),
  );
  return (await repeat(taps, () => timeToAnswer(phone, () => phone.tap(heading)))).flat();
}

function spread(name: string, times: number[], slack: number): Figure[] {
  const detail = `${times.length} inputs`;
  return [
    {
      name: `${name}, median`,
      value: median(times),
      unit: 'ms',
      target: (ROUND_TRIP / 3) * slack,
      detail,
    },
    {
      name: `${name}, p95`,
      value: percentile(times, 0.95),
      unit: 'ms',
      target: ROUND_TRIP * slack,
    },
  ];
}

export async function interaction({ browser, products, runs }: Bench): Promise<Figure[]> {
  const floor = await withPhone(browser, (phone) => bareTaps(phone, runs * 2));
  const slack = products > SMALL_SHOP ? 2 : 1;
  return withPhone(browser, async (phone) => {
    await visitOnce(phone, 'petshop');
    const added = await addTaps(phone, runs * 2);
    const typed = await repeat(runs, (run) =>
      keystrokes(phone, SEARCHES[run % SEARCHES.length] ?? ''),
    );
    return [
      { name: 'Floor: a tap that changes one word', value: median(floor), unit: 'ms' },
      {
        name: 'Tap "Agregar" to the badge',
        value: median(added),
        unit: 'ms',
        target: ROUND_TRIP / 3,
      },
      ...spread('Keystroke to results', typed.flat(), slack),
      ...spread('Filter to results', await filterTaps(phone, runs * 4), slack),
    ];
  });
}
