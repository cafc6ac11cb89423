import { addDays, daysBetween, formatDay, type Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { BILLING_CYCLES } from '#common/options';
import { rentOn, isAnniversary, periodStartDay } from '#common/rent-periods';
import { action, RecordCommand } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  Choice,
  Flag,
  Money,
  Uuid,
  type LoadedRecord,
  type OneOf,
} from '#platform/records';
import { describeRentChange } from '#modules/portfolio';
import { roomRecord } from '../records/room.js';
import { tenancyRecord } from '../tenancies/record.js';
import type { Tenancy } from '../tenancies/tenancy.js';
import { endDateChanges, loadLatestTenancy, openSuccessor } from './successor.js';

const UNCHANGED = { description: 'As before, unless given' };

export function checkTenantsRemain({
  state: { moved_out, end_date },
}: LoadedRecord<Tenancy>): void {
  if (moved_out && end_date) throw new Conflict(`The tenants moved out on ${formatDay(end_date)}`);
}

export class RenewTenancy extends RecordCommand {
  @CalendarDay('End date', { required: true, unless: 'rolling' }) end_date?: Day | null;
  @Flag('Rolling', { description: 'In place of an end date' }) rolling?: boolean | null;
  @Money('Monthly rent', { required: true, positive: true }) monthly_rent!: Cents;
  @Money('Security deposit', UNCHANGED) security_deposit?: Cents | null;

  @Choice('Billing cycle', BILLING_CYCLES, UNCHANGED)
  billing_cycle?: OneOf<typeof BILLING_CYCLES> | null;
}

export const renewTenancy = action(RenewTenancy, async (work, command) => {
  const tenancy = await loadLatestTenancy(work, command);
  checkTenantsRemain(tenancy);

  if (!tenancy.state.end_date) {
    throw new Conflict(
      'A rolling tenancy needs no renewal. Change its rent, or give it an end date',
    );
  }

  const { end_date, rolling, monthly_rent, security_deposit, billing_cycle } = command;
  const start_date = addDays(tenancy.state.end_date, 1);
  work.record(tenancyRecord, tenancy.id, [
    { type: 'TenancyRenewed', data: { renewal_date: start_date } },
  ]);

  const room = await work.load(roomRecord, { id: tenancy.state.room_id });
  const terms = { start_date, end_date, rolling, monthly_rent, security_deposit, billing_cycle };
  return openSuccessor(work, tenancy, room, terms, 'end_date');
});

export class ChangeRoom extends RecordCommand {
  @Uuid('Room', { required: 'Must select a room', invalid: 'Room must be a UUID' })
  room_id!: string;

  @CalendarDay('Move date', { required: true, description: 'The first day in the new room' })
  move_date!: Day;

  @CalendarDay('End date', UNCHANGED) end_date?: Day | null;
  @Money('Monthly rent', { ...UNCHANGED, positive: true }) monthly_rent?: Cents | null;
  @Money('Security deposit', UNCHANGED) security_deposit?: Cents | null;
}

/** The new room's rent. The changes still to come go with the tenants, unless a new rent is agreed. */
function rentAfterMove(
  work: UnitOfWork,
  tenancy: Tenancy,
  { move_date, monthly_rent }: ChangeRoom,
) {
  const current = rentOn(tenancy, move_date);
  const toCome = (tenancy.rent_changes ?? [])
    .filter(({ from }) => from > move_date)
    .map(({ ends, ...change }) => (ends && ends > move_date ? { ...change, ends } : change));

  if (monthly_rent && monthly_rent !== current) {
    for (const change of toCome) {
      work.warn(`The change to ${describeRentChange(change)} does not apply in the new room`);
    }
    return { monthly_rent };
  }
  // A starting rent is never zero, so rent-free days go on as a change.
  const changes = current > 0 ? toCome : [{ from: move_date, monthly_rent: 0 }, ...toCome];
  return {
    monthly_rent: current > 0 ? current : tenancy.monthly_rent,
    ...(changes.length > 0 && { rent_changes: changes }),
  };
}

export const changeRoom = action(ChangeRoom, async (work, command) => {
  const tenancy = await loadLatestTenancy(work, command);
  checkTenantsRemain(tenancy);

  const { move_date, security_deposit } = command;
  const room = await work.referenced(roomRecord, 'room_id', command.room_id);
  if (room.id === tenancy.state.room_id) {
    throw new InvalidInput({ room_id: 'The tenants are in this room already' });
  }
  if (move_date <= tenancy.state.start_date) {
    throw new InvalidInput({ move_date: 'Move date must be after the start of the tenancy' });
  }

  const data = endDateChanges(tenancy, addDays(move_date, -1), 'move_date');
  work.record(tenancyRecord, tenancy.id, [{ type: 'TenancyRoomChanged', data }]);

  const { state } = tenancy;
  const end_date = command.end_date ?? state.end_date;
  const terms = {
    start_date: move_date,
    ...(end_date ? { end_date } : { rolling: true }),
    ...rentAfterMove(work, state, command),
    ...(isAnniversary(state) && { period_start_day: periodStartDay(state) }),
    security_deposit,
  };
  return openSuccessor(work, tenancy, room, terms, 'room_id');
});

export class EndTenancy extends RecordCommand {
  @CalendarDay('Move-out date', { required: true, description: 'The last day to pay for' })
  move_out_date!: Day;
}

export const endTenancy = action(EndTenancy, async (work, command) => {
  const tenancy = await loadLatestTenancy(work, command);
  if (tenancy.state.moved_out && tenancy.state.end_date === command.move_out_date)
    return tenancy.id;

  const data = endDateChanges(tenancy, command.move_out_date, 'move_out_date');
  return work.record(tenancyRecord, tenancy.id, [{ type: 'TenancyEnded', data }]).id;
});

/** The move-out date becomes the end date, so that the room can be let from the day after. */
export class GiveNotice extends EndTenancy {
  @CalendarDay('Notice date', { description: 'Today, unless given' }) notice_date?: Day | null;
}

export const giveNotice = action(GiveNotice, async (work, command) => {
  const tenancy = await loadLatestTenancy(work, command);
  checkTenantsRemain(tenancy);

  const noticeDate = command.notice_date ?? work.today;
  const days = daysBetween(noticeDate, command.move_out_date);
  if (days < 0) {
    throw new InvalidInput({ move_out_date: 'Move-out date cannot be before the notice date' });
  }
  const agreed = tenancy.state.termination_notice_days ?? 0;
  if (days < agreed) work.warn(`The notice is shorter than the ${agreed} days that were agreed`);

  const end = endDateChanges(tenancy, command.move_out_date, 'move_out_date');
  const data = { ...end, termination_requested_date: noticeDate };
  return work.record(tenancyRecord, tenancy.id, [{ type: 'TenancyNoticeGiven', data }]).id;
});
