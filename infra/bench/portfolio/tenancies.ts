import { addDays, earlier, later, monthsIn } from '#common/calendar';
import { CreateCharge } from '#modules/billing';
import { ChangeTenancyRent, LetRoom, RenewTenancy } from '#modules/leasing';
import { periodOf, type Period } from '../../../backend/src/demo/context.js';
import type { Entry } from './entry.js';
import { beforeTheBooks, type LeasedRoom } from './properties.js';

const DAYS_OF_HISTORY = 2 * 365;
const BOOKED_DAYS_AHEAD = 25;

/** Each with the percentage of tenancies that have it. */
const CHARGES = [
  [20, 'Parking', 80, 'monthly'],
  [10, 'Loyalty discount', -50, 'monthly'],
  [15, 'Referral discount', -100, 'once'],
] as const;

export interface Stay extends Period {
  /** The tenancy's, once it is entered. */
  id?: string;
  room_id: string;
  monthly_rent: number;
  renews?: Stay;
  isRenewed: boolean;
}

/** One stay after another, with a gap between tenants, up to the last that is booked. */
function planStays({ random, today, booksOpen }: Entry, room: LeasedRoom): Stay[] {
  const stays: Stay[] = [];
  const earliest = addDays(today, -DAYS_OF_HISTORY - random.between(0, 180));
  let start = addDays(later(room.start_date, earliest), random.between(10, 40));

  for (let rent = random.between(100, 190) * 10; ; rent += random.pick([0, 50])) {
    const term = periodOf(start, random.pick([6, 9, 12, 12, 12, 18, 24]));
    const end_date = earlier(term.end_date, room.end_date);
    const previous = stays.at(-1);
    if (start > addDays(today, BOOKED_DAYS_AHEAD) || monthsIn(start, end_date) < 3) return stays;

    const isRenewal = previous?.end_date === addDays(start, -1);
    if (isRenewal) previous.isRenewed = true;
    stays.push({
      room_id: room.id,
      start_date: start,
      end_date,
      monthly_rent: rent,
      isRenewed: false,
      renews: isRenewal ? previous : undefined,
    });

    const mayRenew = end_date >= booksOpen && random.percent(30);
    start = addDays(end_date, mayRenew ? 1 : random.between(3, 45));
  }
}

function newTenancy(entry: Entry, stay: Stay, isLast: boolean) {
  const { random, people, today } = entry;
  const { room_id, start_date, end_date, monthly_rent } = stay;
  const tenant = () => people.tenant(earlier(start_date, today), end_date);
  const isRolling = isLast && end_date > addDays(today, 60) && random.percent(15);

  return {
    room_id,
    tenants: [{ ...tenant(), main_tenant: true }, ...(random.percent(15) ? [tenant()] : [])],
    start_date,
    ...(isRolling ? { rolling: true } : { end_date }),
    ...(random.percent(40) && { billing_cycle: 'anniversary' }),
    monthly_rent,
    security_deposit: monthly_rent,
    ...beforeTheBooks(entry, stay),
  };
}

/** Rent changes, parking and discounts, each on its own share of the tenancies. */
async function addTerms(entry: Entry, stays: Stay[]): Promise<void> {
  const firstDay = (stay: Stay) => later(stay.start_date, entry.booksOpen);
  const billed = stays.filter((stay) => stay.end_date > addDays(firstDay(stay), 40));
  const someDay = (stay: Stay) => entry.dayBetween(addDays(firstDay(stay), 35), stay.end_date);

  await entry.each(entry.some(20, billed), ChangeTenancyRent, (stay) => {
    return { id: stay.id, from: someDay(stay), monthly_rent: stay.monthly_rent + 45 };
  });
  const firstStays = billed.filter(({ renews }) => !renews);
  for (const [percent, description, amount, frequency] of CHARGES) {
    await entry.each(entry.some(percent, firstStays), CreateCharge, (stay) => {
      const start_date = frequency === 'once' ? someDay(stay) : firstDay(stay);
      return { tenancy_id: stay.id, description, amount, frequency, start_date };
    });
  }
}

/** Enters every room's first stay, then every room's second, and so on. */
export async function enterTenancies(entry: Entry, rooms: LeasedRoom[]): Promise<Stay[]> {
  const byRoom = rooms.map((room) => planStays(entry, room));
  const lastStays = new Set(byRoom.map((stays) => stays.at(-1)));
  const noteIds = (stays: Stay[], ids: string[]) =>
    stays.forEach((stay, index) => (stay.id = ids[index]));

  for (let turn = 0; byRoom.some((stays) => stays[turn]); turn++) {
    const stays = byRoom.flatMap((own) => own[turn] ?? []);
    const [renewals, others] = [
      stays.filter((one) => one.renews),
      stays.filter((one) => !one.renews),
    ];

    noteIds(
      others,
      await entry.each(others, LetRoom, (stay) => newTenancy(entry, stay, lastStays.has(stay))),
    );
    noteIds(
      renewals,
      await entry.each(renewals, RenewTenancy, ({ renews, end_date, monthly_rent }) => {
        return { id: renews?.id, end_date, monthly_rent, security_deposit: monthly_rent };
      }),
    );
  }

  await addTerms(entry, byRoom.flat());
  return byRoom.flat();
}
