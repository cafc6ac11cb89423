import { sql } from 'kysely';
import { groupBy } from '#common/group-by';
import type { Db, Tables } from '#platform/storage';
import { bookedTenancies, type TenancySummary } from '#modules/leasing';
import type { PropertySummary } from '#modules/portfolio';

export interface ExportedCharge extends Pick<
  Tables['charges'],
  'tenancy_id' | 'frequency' | 'start_date' | 'end_date' | 'bill_id'
> {
  tenancy: TenancySummary;
  property: PropertySummary;
  /** Why an import is to pass over its line. */
  left_out?: string;
}

type Link = Pick<Tables['tenancies'], 'id' | 'start_date' | 'end_date'>;

/** Of an account's tenancies in order, those that bill a charge. */
function billedBy<One extends Link>(charge: ExportedCharge, account: One[]): One[] {
  const own = account.findIndex(({ id }) => id === charge.tenancy_id);
  if (own < 0) return [];

  const { frequency, start_date, end_date } = charge;
  const running = account
    .slice(own)
    .filter((link) => (link.end_date ?? start_date) >= start_date)
    .filter((link) => link.start_date <= (end_date ?? link.start_date));
  return frequency === 'once' ? running.slice(0, 1) : running;
}

/**
 * A file of tenancies does not link a renewal to the tenancy before it, so a charge that carries over
 * gets a line for each tenancy that bills it. Only the first has the sum that was billed.
 */
export async function chargeLines(db: Db, charges: ExportedCharge[]): Promise<object[]> {
  const references = charges.map(({ tenancy }) => tenancy.payment_reference);
  const links = await bookedTenancies(db)
    .innerJoin('rooms', 'rooms.id', 'room_id')
    .innerJoin('properties', 'properties.id', 'tenancies.property_id')
    .select(['tenancies.id', 'payment_reference', 'start_date', 'end_date'])
    .select(['property_code', 'room_number'])
    .where('payment_reference', '=', sql<string>`any(${references}::text[])`)
    .orderBy('tenancies.number')
    .execute();
  const accounts = groupBy(links, (link) => link.payment_reference);

  return charges.flatMap((charge): object[] => {
    const { payment_reference, room, start_date } = charge.tenancy;
    const own = {
      ...charge,
      property_code: charge.property.property_code,
      room_number: room.room_number,
      tenancy_start_date: start_date,
    };
    if (charge.bill_id) return [{ ...own, left_out: 'a share of utilities' }];

    const lines = billedBy(charge, accounts.get(payment_reference) ?? []).map((link, index) => ({
      ...charge,
      property_code: link.property_code,
      room_number: link.room_number,
      tenancy_start_date: link.start_date,
      ...(index > 0 && { billed: null }),
    }));
    return lines.length > 0 ? lines : [{ ...own, left_out: 'outside its tenancy' }];
  });
}
