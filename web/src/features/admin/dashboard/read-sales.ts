import { db } from '@/firebase/firestore';
import { lastDays, SALE_STATES, type Sales } from '@domain/reports/sales';
import { DAY, dayOf, type Day } from '@domain/time';
import {
  collection,
  count,
  getAggregateFromServer,
  getCountFromServer,
  query,
  sum,
  where,
} from 'firebase/firestore';
import { ordersMatching } from '../orders/order-filter';

export const PERIOD_DAYS = 30;

export interface Overview {
  today: Sales;
  period: Sales;
  previousPeriod: Sales;
  customers: number;
}

export interface DaySales extends Sales {
  day: Day;
}

/** Firestore adds them up from its index: no order is downloaded, and no counter is kept. */
async function salesBetween(from: Day, to: Day): Promise<Sales> {
  const sales = query(
    ordersMatching({ from, to }),
    where('listed', '==', true),
    where('state', 'in', SALE_STATES),
  );
  return (await getAggregateFromServer(sales, { orders: count(), total: sum('total') })).data();
}

export async function readOverview(): Promise<Overview> {
  const now = Date.now();
  const ago = (days: number): Day => dayOf(now - days * DAY);
  const [today, period, previousPeriod, customers] = await Promise.all([
    salesBetween(ago(0), ago(0)),
    salesBetween(ago(PERIOD_DAYS - 1), ago(0)),
    salesBetween(ago(2 * PERIOD_DAYS - 1), ago(PERIOD_DAYS)),
    getCountFromServer(query(collection(db, 'users'), where('role', '==', 'CLIENTE'))),
  ]);
  return { today, period, previousPeriod, customers: customers.data().count };
}

export function readDailySales(): Promise<DaySales[]> {
  return Promise.all(
    lastDays(PERIOD_DAYS, Date.now()).map(async (day) => ({
      day,
      ...(await salesBetween(day, day)),
    })),
  );
}
