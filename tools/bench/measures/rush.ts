import type { Product } from '@domain/catalog/product';
import { sum } from '@domain/money';
import { readProducts } from '../../../functions/src/catalog/read-catalog';
import { db, orders } from '../../../functions/src/platform/db';
import { createBuyer, fillCart, placeOrder, sampleProducts, type Buyer } from '../buyers';
import { median, repeat, timed, type Figure } from '../figures';
import { mailSent } from './checkout';

const BUYERS = 20;
const ORDERS_EACH = 10;
const LINES = 5;
const POPULAR_PRODUCTS = 400;
const MOST_TRIES = 5;

async function unitsInStock(wanted: Product[]): Promise<number> {
  const current = await readProducts(
    db,
    wanted.map(({ id }) => id),
  );
  return sum([...current.values()].map(({ stock }) => stock));
}

async function order(buyer: Buyer, lines: Product[]): Promise<{ time: number; shown: number }> {
  const input = await fillCart(buyer, lines);
  const time = await timed(async () => {
    for (let tries = 0; tries < MOST_TRIES; tries++) if (await placeOrder(buyer, input)) return;
    throw new Error('The shop stayed too busy to take an order');
  });
  return { time, shown: input.shown.total };
}

/** Buyers overlap on the popular products, so some of their transactions contend. */
export async function rush(): Promise<Figure[]> {
  const popular = await sampleProducts(POPULAR_PRODUCTS);
  const buyers = await repeat(BUYERS, createBuyer);
  const before = await unitsInStock(popular);
  const basket = (seed: number): Product[] =>
    Array.from(
      { length: LINES },
      (_, line) => popular[(seed * 37 + line * 83) % popular.length] as Product,
    );

  const start = performance.now();
  const placed = await Promise.all(
    buyers.map((buyer, place) =>
      repeat(ORDERS_EACH, (round) => order(buyer, basket(round * BUYERS + place))),
    ),
  );
  const elapsed = performance.now() - start;
  await mailSent();

  const { docs } = await orders
    .where(
      'customerId',
      'in',
      buyers.map(({ id }) => id),
    )
    .get();
  const stored = docs.map((each) => each.data());
  const sold = sum(stored.flatMap(({ lines }) => lines.map(({ quantity }) => quantity)));
  const charged = sum(stored.map(({ total }) => total));
  const shown = sum(placed.flat().map((each) => each.shown));
  const detail = `median ${Math.round(median(placed.flat().map(({ time }) => time)))} ms an order`;
  return [
    { name: '200 orders by 20 buyers at once', value: elapsed, unit: 'ms', detail },
    {
      name: 'Orders missing or doubled',
      value: Math.abs(stored.length - BUYERS * ORDERS_EACH),
      unit: '',
      target: 0,
    },
    {
      name: 'Units unaccounted for',
      value: Math.abs(before - (await unitsInStock(popular)) - sold),
      unit: '',
      target: 0,
      detail: `${sold} sold`,
    },
    {
      name: 'Centavos between shown and charged',
      value: Math.abs(charged - shown),
      unit: '',
      target: 0,
    },
  ];
}
