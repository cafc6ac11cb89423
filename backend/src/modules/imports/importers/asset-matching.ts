import { ASSET_DETAILS } from '../columns/assets.js';

/* Most assets have nothing unique about them, so a file's rows are paired with those of their name and place. */

type Details = Partial<Record<(typeof ASSET_DETAILS)[number], string | number | boolean | null>>;

/** Without what a spreadsheet or a typist changes. */
export const plainText = (value: string | number | boolean) =>
  String(value).normalize('NFC').replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim().toLowerCase();

function describe<Item>(item: Item, details: Details) {
  const cells = ASSET_DETAILS.flatMap((key) => {
    const value = details[key];
    return value == null ? [] : [[key, plainText(value)] as const];
  });
  return { item, cells, byKey: new Map(cells) };
}

/**
 * Gives each row an asset of its own, while there are any. First go the rows that agree with an asset
 * in use, then with a disposed one. A row that is left takes any asset in use, from which it then
 * differs, unless their serial numbers show that they are two things.
 */
export function pairRows<
  Row extends { values: Details },
  Asset extends Details & { status: string },
>(rows: Row[], assets: Asset[]): Map<Row, Asset> {
  // A row that says little would otherwise take the only asset that fits a fuller one.
  const wanted = rows.map((row) => describe(row, row.values));
  wanted.sort((a, b) => b.cells.length - a.cells.length);
  const held = assets.map((asset) => describe(asset, asset));
  held.sort((a, b) => a.cells.length - b.cells.length);

  type Fits = (row: (typeof wanted)[number], asset: (typeof held)[number]) => boolean;
  const agrees: Fits = (row, asset) =>
    row.cells.every(([key, text]) => asset.byKey.get(key) === text);
  const mayBeSame: Fits = (row, asset) =>
    !row.byKey.has('serial_number') ||
    [undefined, row.byKey.get('serial_number')].includes(asset.byKey.get('serial_number'));

  const pairs = new Map<Row, Asset>();
  function pair(pool: typeof held, fits: Fits) {
    for (const row of wanted.filter(({ item }) => !pairs.has(item))) {
      const index = pool.findIndex((asset) => fits(row, asset));
      const [taken] = index < 0 ? [] : pool.splice(index, 1);
      if (taken) pairs.set(row.item, taken.item);
    }
  }

  const inUse = held.filter(({ item }) => item.status === 'active');
  const disposed = held.filter(({ item }) => item.status !== 'active');
  pair(inUse, agrees);
  pair(disposed, agrees);
  pair(inUse, mayBeSame);
  return pairs;
}
