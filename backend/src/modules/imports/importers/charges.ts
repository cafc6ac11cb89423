import { sql } from 'kysely';
import { formatDay } from '#common/calendar';
import { groupBy } from '#common/group-by';
import { givenValues, PickFields } from '#platform/records';
import type { Db, Tables } from '#platform/storage';
import { ChargeFields, chargeRecord, validateCharge } from '#modules/billing';
import { caselessKey, markDuplicates, textIn, type Cells } from '../rows/entry.js';
import { findTenancies, reportMissingPlace } from '../rows/lookups.js';
import type { RowCheck } from '../rows/row-check.js';
import type { Importer } from './importer.js';

type TenancyRow = Tables['tenancies'];

const TENANCY_START = 'tenancy_start_date';
const KEY_COLUMNS = ['property_code', 'room_number', TENANCY_START, 'start_date', 'description'];

const ChargeTerms = PickFields(ChargeFields, [
  'description',
  'amount',
  'frequency',
  'start_date',
  'end_date',
]);

/** Returns a function that finds a row's charge, on its tenancy or carried over from an earlier one. */
async function findCharges(db: Db, tenancies: TenancyRow[]) {
  const references = tenancies.map((one) => one.payment_reference);
  const charges = await db
    .selectFrom('charges')
    .innerJoin('tenancies', 'tenancies.id', 'charges.tenancy_id')
    .selectAll('charges')
    .select(['payment_reference', 'tenancies.number as tenancy_number'])
    .where('payment_reference', '=', sql<string>`any(${references}::text[])`)
    .where('cancelled_on', 'is', null)
    .where('charges.system_deleted_at', 'is', null)
    .orderBy('tenancies.number', 'desc')
    .execute();

  const byKey = groupBy(charges, (one) =>
    caselessKey(one.payment_reference, one.start_date, one.description),
  );
  return (cells: Cells, { payment_reference, number }: TenancyRow) =>
    byKey
      .get(
        caselessKey(payment_reference, textIn(cells, 'start_date'), textIn(cells, 'description')),
      )
      ?.find(({ tenancy_number }) => tenancy_number <= number);
}

function reportMissingTenancy(check: RowCheck, roomNumber: string): void {
  const start = textIn(check, TENANCY_START);
  const message = start
    ? `No tenancy of ${roomNumber} starts on ${formatDay(start)}`
    : 'Tenancy start is required';
  check.addError(TENANCY_START, message);
}

export const chargeImporter: Importer = {
  rowEvent: 'ChargeCreated',
  rowWeight: 16,
  markDuplicates: (entries) => markDuplicates(entries, KEY_COLUMNS, 'charge'),

  async prepare(work, entries) {
    const { places, tenancyOf } = await findTenancies(work, entries, TENANCY_START);
    const chargeOf = await findCharges(
      work.db,
      entries.flatMap((entry) => tenancyOf(entry) ?? []),
    );

    return async (check) => {
      const tenancy = tenancyOf(check);
      const existing = tenancy && chargeOf(check, tenancy);
      if (existing) {
        check.compare({ ...existing }, `charge ${existing.display_id}`);
        return undefined;
      }

      const { property, room } = places.of(check);
      if (!room) reportMissingPlace(check, property);
      else if (!tenancy) reportMissingTenancy(check, room.room_number);

      const terms = check.parse(ChargeTerms, check.values);
      if (!tenancy || !terms || !check.isValid) return undefined;

      const parents = { tenancy_id: tenancy.id, property_id: tenancy.property_id };
      const data = { ...parents, ...givenValues(ChargeTerms, terms) };
      const charge = await work.create(chargeRecord, { type: 'ChargeCreated', data });
      await validateCharge(work, charge);
      return charge.id;
    };
  },
};
