/** The shards that one transaction has read, as id-to-value maps, and which of them it changed. */
export class ShardCache<Value> {
  private readonly loaded = new Map<number, Map<string, Value>>();
  private readonly changed = new Set<number>();

  constructor(private readonly fetch: (shards: number[]) => Promise<Map<string, Value>[]>) {}

  async load(shards: Iterable<number>): Promise<void> {
    const missing = [...new Set(shards)].filter((shard) => !this.loaded.has(shard));
    const fetched = await this.fetch(missing);
    missing.forEach((shard, index) => this.loaded.set(shard, fetched[index] ?? new Map()));
  }

  entries(shard: number): ReadonlyMap<string, Value> {
    return this.shard(shard);
  }

  /** Null removes the entry. */
  put(shard: number, id: string, value: Value | null): void {
    if (value === null) this.shard(shard).delete(id);
    else this.shard(shard).set(id, value);
    this.changed.add(shard);
  }

  changedShards(): number[] {
    return [...this.changed];
  }

  private shard(shard: number): Map<string, Value> {
    const entries = this.loaded.get(shard);
    if (!entries) throw new Error(`Shard ${shard} was used before it was loaded`);
    return entries;
  }
}
