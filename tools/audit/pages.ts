import {
  FieldPath,
  type Query,
  type QueryDocumentSnapshot,
  type Transaction,
} from 'firebase-admin/firestore';

const PAGE_SIZE = 500;

/** Every match of a query, holding only a page in memory. */
export async function* eachMatch<T>(
  tx: Transaction,
  matching: Query<T>,
): AsyncGenerator<QueryDocumentSnapshot<T>> {
  let page = matching.orderBy(FieldPath.documentId()).limit(PAGE_SIZE);
  for (;;) {
    const { docs } = await tx.get(page);
    yield* docs;
    if (docs.length < PAGE_SIZE) return;
    page = page.startAfter(docs.at(-1));
  }
}
