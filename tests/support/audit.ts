import './stack';
import { auditShop } from '../../tools/audit/audit';

/** The audit's findings on a test's own records: other tests break theirs on purpose. */
export const auditOf = (products: { id: string }[], orders: { id: string }[] = []) =>
  auditShop({ products: products.map(({ id }) => id), orders: orders.map(({ id }) => id) });
