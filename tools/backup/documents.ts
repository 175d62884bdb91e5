import type { Connection } from './connection';

/** A value in Firestore's REST form, such as `{ integerValue: '7' }`. */
type Value = Record<string, unknown>;

export interface StoredDocument {
  path: string;
  fields: Record<string, Value>;
}

interface RemoteDocument {
  name: string;
  fields?: StoredDocument['fields'];
}

const PAGE_SIZE = 300;

/** Firestore sorts it before every other id. */
const LOWEST_ID = '__id-9223372036854775808__';

function stored(shop: Connection, { name, fields = {} }: RemoteDocument): StoredDocument {
  return { path: name.slice(shop.documentRoot.length + 1), fields };
}

/** `readTime` is the server's clock: given to later reads, it shows them this same instant. */
export async function readDocument(
  shop: Connection,
  path: string,
): Promise<{ fields: StoredDocument['fields'] | undefined; readTime: string }> {
  const [{ found, readTime }] = await shop.firestore<
    [{ found?: RemoteDocument; readTime: string }]
  >(`${shop.documentRoot}:batchGet`, { documents: [`${shop.documentRoot}/${path}`] });
  return { fields: found && stored(shop, found).fields, readTime };
}

export async function* topCollections(shop: Connection): AsyncGenerator<string> {
  let pageToken: string | undefined;
  do {
    const page = await shop.firestore<{ collectionIds?: string[]; nextPageToken?: string }>(
      `${shop.documentRoot}:listCollectionIds`,
      { pageSize: PAGE_SIZE, pageToken },
    );
    yield* page.collectionIds ?? [];
    pageToken = page.nextPageToken;
  } while (pageToken);
}

/** Everything under a collection at any depth, even below documents that do not exist. */
export async function* documentsUnder(
  shop: Connection,
  collection: string,
  readTime?: string,
): AsyncGenerator<StoredDocument> {
  const field = { fieldPath: '__name__' };
  const nameIs = (op: string, path: string): object => ({
    fieldFilter: { field, op, value: { referenceValue: `${shop.documentRoot}/${path}` } },
  });
  const end = nameIs('LESS_THAN', `${collection}\0/${LOWEST_ID}`);
  let start = nameIs('GREATER_THAN_OR_EQUAL', `${collection}/${LOWEST_ID}`);
  for (;;) {
    const replies = await shop.firestore<{ document?: RemoteDocument }[]>(
      `${shop.documentRoot}:runQuery`,
      {
        readTime,
        structuredQuery: {
          from: [{ allDescendants: true }],
          where: { compositeFilter: { op: 'AND', filters: [start, end] } },
          orderBy: [{ field }],
          limit: PAGE_SIZE,
        },
      },
    );
    const page = replies.flatMap(({ document }) => (document ? [stored(shop, document)] : []));
    yield* page;
    const last = page[PAGE_SIZE - 1];
    if (!last) return;
    start = nameIs('GREATER_THAN', last.path);
  }
}

export async function writeDocuments(shop: Connection, documents: StoredDocument[]): Promise<void> {
  const writes = documents.map(({ path, fields }) => ({
    update: { name: `${shop.documentRoot}/${path}`, fields },
  }));
  await shop.firestore(`${shop.documentRoot}:commit`, { writes });
}

export async function deleteDocument(shop: Connection, path: string): Promise<void> {
  const writes = [{ delete: `${shop.documentRoot}/${path}` }];
  await shop.firestore(`${shop.documentRoot}:commit`, { writes });
}
