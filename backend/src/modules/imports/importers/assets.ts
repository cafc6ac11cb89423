import { sql } from 'kysely';
import { guessCategory } from '#common/asset-category';
import { groupBy } from '#common/group-by';
import { MAX_NEW_ASSETS } from '#common/inventory';
import { SPREADSHEET_LIMITS } from '#common/spreadsheets';
import { InvalidInput } from '#platform/errors';
import { givenValues } from '#platform/records';
import { anyOf, type Db } from '#platform/storage';
import { addAsset, validateAsset } from '#modules/inventory';
import { ASSET_DETAILS, AssetCells, AssetQuantity } from '../columns/assets.js';
import { textIn, type Cells, type Entry } from '../rows/entry.js';
import { isAnyOf } from '../rows/lookups.js';
import type { RowCheck } from '../rows/row-check.js';
import { pairRows, plainText } from './asset-matching.js';
import { findAssetPlaces, roomKeyOf, type AssetPlace } from './asset-places.js';
import type { Importer } from './importer.js';

const nameIn = (cells: Cells) => plainText(textIn(cells, 'name') ?? '');

/** Assets of one name in one place. */
const kindOf = (name: string, { property_id, room_id }: Partial<AssetPlace>) =>
  [plainText(name), property_id, room_id].join('\n');

/** A wrong quantity leaves its row whole, to be refused once. */
function unitsIn({ values: { quantity } }: Entry): number {
  const count = Number(quantity);
  return Number.isInteger(count) && count >= 1 && count <= MAX_NEW_ASSETS ? count : 1;
}

function splitIntoUnits(entries: Entry[]): Entry[] {
  if (entries.reduce((sum, entry) => sum + unitsIn(entry), 0) > SPREADSHEET_LIMITS.rows) {
    const most = SPREADSHEET_LIMITS.rows.toLocaleString('en-SG');
    throw new InvalidInput({ file: `The quantities add up to more than ${most}. Split the file` });
  }
  return entries.flatMap((entry) => Array.from({ length: unitsIn(entry) }, () => ({ ...entry })));
}

const liveAssets = (db: Db) => db.selectFrom('assets').where('system_deleted_at', 'is', null);

/** A stored name, with its spaces and apostrophes as `plainText` has them. */
const PLAIN_NAME = sql`translate(regexp_replace(name, '[[:space:]\u00a0]+', ' ', 'g'), '‘’', '''''')`;

async function findAssetsIn(db: Db, placed: { entry: Entry; place: AssetPlace }[]) {
  const places = placed.map(({ place }) => place);
  const names = placed.flatMap(({ entry }) => [nameIn(entry), textIn(entry, 'name') ?? '']);
  const propertyIds = [...new Set(places.flatMap((place) => place.property_id ?? []))];
  const hasStore = places.some((place) => !place.property_id);
  const found = await liveAssets(db)
    .select(['display_id', 'name', 'status', 'property_id', 'room_id', ...ASSET_DETAILS])
    .where((is) =>
      is.or([
        is('property_id', '=', anyOf(propertyIds)),
        ...(hasStore ? [is('property_id', 'is', null)] : []),
      ]),
    )
    .where(
      sql<boolean>`lower(${PLAIN_NAME}) in (select lower(unnest(${[...new Set(names)]}::text[])))`,
    )
    .orderBy('number')
    .execute();
  return groupBy(found, (asset) => kindOf(asset.name, asset));
}

/** Returns a function that finds the asset with a row's name and serial number, wherever it is. */
async function findBySerial(db: Db, entries: Entry[]) {
  const serials = entries.flatMap((entry) => textIn(entry, 'serial_number') ?? []);
  const query = liveAssets(db)
    .select(['display_id', 'name', 'serial_number'])
    .where(isAnyOf('serial_number', serials));
  const keyOf = (name: string, serial?: string | null) => plainText(`${name} ${serial}`);
  const found = groupBy(serials.length > 0 ? await query.execute() : [], (asset) =>
    keyOf(asset.name, asset.serial_number),
  );
  return (cells: Cells) => found.get(keyOf(nameIn(cells), textIn(cells, 'serial_number')))?.[0];
}

function checkQuantity(check: RowCheck): void {
  const { quantity, serial_number, cost } = check.values;
  if (!check.parse(AssetQuantity, { quantity }) || Number(quantity ?? 1) === 1) return;

  if (serial_number) check.addError('quantity', 'Give each serial number a row of its own');
  if (cost) check.warnings.add('the cost counts for each item, not for all of them together');
}

export const assetImporter: Importer = {
  rowEvent: 'AssetCreated',
  rowWeight: 1,
  split: splitIntoUnits,
  scopeOf: (entry) => `${nameIn(entry)}\n${roomKeyOf(entry)}`,

  async prepare(work, entries) {
    const locate = await findAssetPlaces(work, entries);
    const placed = entries.flatMap((entry) => {
      const { place } = locate(entry);
      return place ? { entry, place, kind: kindOf(nameIn(entry), place) } : [];
    });
    const byKind = await findAssetsIn(work.db, placed);
    const counts = new Map([...byKind].map(([kind, assets]) => [kind, assets.length]));

    // A commit has only the entries that the dry run found to be new, and so pairs none.
    const unchecked = placed.filter(({ entry }) => entry.ordinal === undefined);
    const pairs = new Map(
      [...groupBy(unchecked, ({ kind }) => kind)].flatMap(([kind, alike]) => [
        ...pairRows(
          alike.map(({ entry }) => entry),
          byKind.get(kind) ?? [],
        ),
      ]),
    );
    const withSerialOf = await findBySerial(
      work.db,
      unchecked.flatMap(({ entry }) => (pairs.has(entry) ? [] : entry)),
    );

    return async (check) => {
      const { entry } = check;
      const { place, errors = {}, warning } = locate(check);
      check.addErrors(errors);
      if (warning) check.warnings.add(warning);
      checkQuantity(check);

      const existing = pairs.get(entry);
      if (existing?.status === 'disposed') {
        check.warnings.add(`${existing.display_id} was disposed of, and is not added again`);
      } else if (existing) {
        check.compare({ ...existing }, `asset ${existing.display_id}`);
      }
      if (existing) return undefined;

      const twin = withSerialOf(check);
      if (twin) {
        check.addError(
          'serial_number',
          `${twin.display_id} has this name and serial number already`,
        );
      }
      const category = guessCategory(nameIn(check)) ?? undefined;
      const cells = check.parse(AssetCells, { category, ...check.values });
      if (!place || !cells || !check.isValid) return undefined;

      const kind = kindOf(nameIn(check), place);
      const ordinal = (counts.get(kind) ?? 0) + 1;
      // Another import of the same file has added it since the dry run.
      if (ordinal > (entry.ordinal ??= ordinal)) return undefined;

      const asset = await addAsset(work, { ...givenValues(AssetCells, cells), ...place });
      await validateAsset(work, asset);
      counts.set(kind, ordinal);
      return asset.id;
    };
  },
};
