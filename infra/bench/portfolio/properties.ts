import { addDays, type Day } from '#common/calendar';
import { BulkCreateRooms } from '#modules/leasing';
import { AddPropertyLease, CreateProperty } from '#modules/portfolio';
import { periodOf, type Period } from '../../../backend/src/demo/context.js';
import { times, type Entry } from './entry.js';

/** The homes take these sizes in turn. */
const SIZES = [5, 4, 6, 3, 7];
const AVERAGE_SIZE = 5;
const LEASE_MONTHS = 24;

const STREETS = ['Marina', 'Orchard', 'Bedok', 'Novena', 'Tiong', 'Clementi', 'Kallang', 'Bishan'];
const BUILDINGS = ['Court', 'Heights', 'Gardens', 'Residences', 'View'];

export interface LeasedRoom extends Period {
  id: string;
}

/** The terms that keep a run from billing what was paid before the books opened. */
export function beforeTheBooks({ booksOpen }: Entry, { start_date, end_date }: Period) {
  if (start_date >= booksOpen) return {};
  return { bill_from: booksOpen, ...(end_date >= booksOpen && { deposit_paid_date: start_date }) };
}

/** A lease and its renewals, until one has two months to run. */
function leasesFrom(
  entry: Entry,
  start: Day,
  monthly_rent: number,
): (Period & { monthly_rent: number })[] {
  const period = periodOf(start, LEASE_MONTHS);
  const deposit = { security_deposit: 2 * monthly_rent, ...beforeTheBooks(entry, period) };
  const isLast = period.end_date > addDays(entry.today, 60);
  const renewals = isLast ? [] : leasesFrom(entry, addDays(period.end_date, 1), monthly_rent + 100);
  return [{ ...period, monthly_rent, ...deposit }, ...renewals];
}

/** Homes that were taken on over the last five years, each with its landlord and its rooms. */
export async function enterProperties(entry: Entry, roomCount: number): Promise<LeasedRoom[]> {
  const { random, people, today } = entry;
  const homes = times(roomCount / AVERAGE_SIZE).map((index) => {
    const size = SIZES[index % SIZES.length] ?? AVERAGE_SIZE;
    const start = addDays(today, -random.between(45, 5 * 365));
    return { size, leases: leasesFrom(entry, start, size * random.between(90, 120) * 10) };
  });

  const ids = await entry.each(homes, CreateProperty, ({ size, leases }, index) => ({
    property_code: index.toString(36).padStart(3, '0'),
    property_name: `${random.pick(STREETS)} ${random.pick(BUILDINGS)} ${index + 1}`,
    property_type: 'Condominium',
    specs_total_cmr: size - 1,
    specs_total_mbr: 1,
    lease: leases[0],
    landlords: [people.landlord()],
  }));
  const renewals = homes.flatMap(({ leases }, index) =>
    leases.slice(1).map((lease) => ({ ...lease, property_id: ids[index] })),
  );
  await entry.each(renewals, AddPropertyLease, (lease) => lease);
  await entry.each(ids, BulkCreateRooms, (property_id) => ({
    property_id,
    room_condition: 'Good',
  }));

  return entry.db
    .selectFrom('rooms')
    .innerJoin('property_leases', 'property_leases.property_id', 'rooms.property_id')
    .select(({ fn }) => [
      'rooms.id',
      fn.min<Day>('start_date').as('start_date'),
      fn.max<Day>('end_date').as('end_date'),
    ])
    .groupBy('rooms.id')
    .orderBy('rooms.number')
    .execute();
}
