import { addDays } from '#common/calendar';
import { firstDayOf, monthOf, shiftMonth } from '#common/months';
import { WriteOffDebt } from '../index.js';
import { ChangeRoom, GiveNotice } from '#modules/leasing';
import { SPARE_ROOM } from '../../../demo/property-data.js';
import type { DemoContext, PlannedRoom, PlannedTenancy } from '../../../demo/context.js';
import { planCorrections } from './corrections.js';

/** Returns a function that picks among the tenancies that meet a condition, each only once. */
function pickerFor(
  { random }: DemoContext,
  tenancies: PlannedTenancy[],
  fits: (planned: PlannedTenancy) => boolean,
) {
  const remaining = tenancies.filter(fits);

  return (): PlannedTenancy => {
    const [planned] = remaining.splice(random.between(0, remaining.length - 1), 1);
    if (!planned) throw new Error('The demo has too few tenancies to pick from');
    return planned;
  };
}

function changeRoom(
  { timeline }: DemoContext,
  planned: PlannedTenancy,
  room: PlannedRoom,
): PlannedTenancy {
  const start_date = timeline.daysAgo(SPARE_ROOM.freeSinceDaysAgo - 20);
  const bookedOn = addDays(start_date, -17);
  const tenancy = timeline.on(
    bookedOn,
    ChangeRoom,
    () => ({ room_id: room.record.id, move_date: start_date, monthly_rent: room.rent }),
    planned.tenancy,
  );

  const next = { ...planned, tenancy, room, start_date, bookedOn, isRenewal: true };
  Object.assign(planned, { end_date: addDays(start_date, -1), isContinued: true });
  return next;
}

function giveNotice({ timeline, today }: DemoContext, planned: PlannedTenancy) {
  const move_out_date = addDays(today, 24);
  timeline.on(timeline.daysAgo(8), GiveNotice, () => ({ move_out_date }), planned.tenancy);
  planned.end_date = move_out_date;
}

/** The tenant leaves owing more than their deposit. */
function leaveInArrears(planned: PlannedTenancy) {
  planned.stopsPayingOn = addDays(planned.end_date, -75);
}

function writeOff({ timeline }: DemoContext, { tenancy, end_date }: PlannedTenancy) {
  const reason = 'Left Singapore, and does not answer';
  timeline.on(addDays(end_date, 110), WriteOffDebt, () => ({ reason }), tenancy);
}

/** Arrears, a write-off, a notice, corrections and a change of room. Updates `demo.tenancies`. */
export function planExceptions(demo: DemoContext): void {
  const { timeline, today, properties, tenancies } = demo;
  const spareRoom = properties
    .flatMap(({ rooms }) => rooms)
    .find(({ name }) => name === SPARE_ROOM.name);

  const pickCurrent = pickerFor(demo, tenancies, ({ start_date, end_date, room }) => {
    return start_date < timeline.daysAgo(100) && end_date > addDays(today, 45) && !room.sleepsTwo;
  });
  const pickEnded = (fromDaysAgo: number, toDaysAgo: number) =>
    pickerFor(demo, tenancies, ({ end_date, isContinued }) => {
      const leftThen =
        end_date > timeline.daysAgo(fromDaysAgo) && end_date < timeline.daysAgo(toDaysAgo);
      return leftThen && !isContinued;
    })();

  for (const monthsBehind of [0, 0, 0, 1, 2]) {
    const unpaidMonth = shiftMonth(monthOf(today), -monthsBehind);
    pickCurrent().stopsPayingOn = addDays(firstDayOf(unpaidMonth), -4);
  }
  leaveInArrears(pickEnded(110, 40));
  const writtenOff = pickEnded(230, 120);
  leaveInArrears(writtenOff);
  writeOff(demo, writtenOff);

  giveNotice(demo, pickCurrent());
  planCorrections(demo, pickCurrent);
  if (spareRoom) tenancies.push(changeRoom(demo, pickCurrent(), spareRoom));
}
