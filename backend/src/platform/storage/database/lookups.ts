import DataLoader from 'dataloader';

/**
 * Lookups by id that come in the same turn of the event loop share one query, so a busy server asks
 * less often. Nothing is kept, and no query starts before all who share it have asked.
 */
export class Lookups<Row> {
  private readonly loaders = new Map<string, DataLoader<string, Row | undefined>>();

  constructor(private readonly idOf: (row: Row) => string) {}

  /** Only lookups of the same `kind` are put together, and they must all have the same `query`. */
  find(
    kind: string,
    id: string,
    query: (ids: string[]) => Promise<Row[]>,
  ): Promise<Row | undefined> {
    const loader = this.loaders.get(kind) ?? this.loaderFor(query);
    this.loaders.set(kind, loader);
    return loader.load(id.toLowerCase());
  }

  private loaderFor(query: (ids: string[]) => Promise<Row[]>) {
    const findAll = async (ids: readonly string[]) => {
      const rows = await query([...new Set(ids)]);
      const byId = new Map(rows.map((row) => [this.idOf(row), row]));
      return ids.map((id) => byId.get(id));
    };
    return new DataLoader(findAll, { cache: false, batchScheduleFn: (run) => setImmediate(run) });
  }
}
