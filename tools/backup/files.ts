import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

type Chunks = AsyncIterable<string | Buffer> | Iterable<string>;

/** Streams into a new file, flushed to the disk, and returns the checksum of what was sent. */
export async function writeChecked(path: string, chunks: Chunks): Promise<string> {
  const hash = createHash('sha256');
  async function* hashed(): AsyncGenerator<string | Buffer> {
    for await (const chunk of chunks) {
      hash.update(chunk);
      yield chunk;
    }
  }
  await pipeline(hashed, createWriteStream(path, { flags: 'wx', mode: 0o600, flush: true }));
  return hash.digest('hex');
}

/** Null for a file that cannot be read. */
export async function checksumOf(path: string): Promise<string | null> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
    return hash.digest('hex');
  } catch {
    return null;
  }
}

export interface ListSummary {
  count: number;
  sha256: string;
}

/** One JSON value a line. */
export async function writeList(path: string, items: AsyncIterable<object>): Promise<ListSummary> {
  let count = 0;
  async function* lines(): AsyncGenerator<string> {
    for await (const item of items) {
      count += 1;
      yield `${JSON.stringify(item)}\n`;
    }
  }
  const sha256 = await writeChecked(path, lines());
  return { count, sha256 };
}

/** Not readline, which reads ahead of a slow consumer and also breaks lines at U+2028. */
async function* linesOf(path: string): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of createReadStream(path, 'utf8')) {
    const lines = `${unfinished}${chunk}`.split('\n');
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
}

/** Firestore takes 10 MiB a commit, and a document can add 1 MiB to a batch that is almost full. */
const BATCH_CHARACTERS = 2_000_000;

export async function* readList<Item>(path: string, batchSize: number): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  let characters = 0;
  for await (const line of linesOf(path)) {
    batch.push(JSON.parse(line) as Item);
    characters += line.length;
    if (batch.length < batchSize && characters < BATCH_CHARACTERS) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  if (batch.length > 0) yield batch;
}
