import { addDays, daysBetween, formatDay, type Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { action, RecordCommand } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { CalendarDay, Money, Uuid } from '#platform/records';
import { roomRecord } from '../records/room.js';
import { tenancyRecord } from '../tenancies/record.js';
import {
  endDateChanges,
  loadLatestTenancy,
  openSuccessor,
  type LatestTenancy,
} from './successor.js';

const UNCHANGED = { description: 'As before, unless given' };

function checkTenantsRemain({ state, endDate }: LatestTenancy): void {
  if (state.moved_out) throw new Conflict(`The tenants moved out on ${formatDay(endDate)}`);
}

export class RenewTenancy extends RecordCommand {
  @CalendarDay('End date', { required: true }) end_date!: Day;
  @Money('Monthly rent', { required: true, positive: true }) monthly_rent!: Cents;
  @Money('Security deposit', UNCHANGED) security_deposit?: Cents | null;
}

export const renewTenancy = action(RenewTenancy, async (work, command) => {
  const tenancy = await loadLatestTenancy(work, command);
  checkTenantsRemain(tenancy);

  const { end_date, monthly_rent, security_deposit } = command;
  const start_date = addDays(tenancy.endDate, 1);
  work.record(tenancyRecord, tenancy.id, [
    { type: 'TenancyRenewed', data: { renewal_date: start_date } },
  ]);

  const room = await work.load(roomRecord, { id: tenancy.state.room_id });
  const terms = { start_date, end_date, monthly_rent, security_deposit };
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

export const changeRoom = action(ChangeRoom, async (work, command) => {
  const tenancy = await loadLatestTenancy(work, command);
  checkTenantsRemain(tenancy);

  const { move_date, monthly_rent, security_deposit } = command;
  const room = await work.referenced(roomRecord, 'room_id', command.room_id);
  if (room.id === tenancy.state.room_id) {
    throw new InvalidInput({ room_id: 'The tenants are in this room already' });
  }
  if (move_date <= tenancy.state.start_date) {
    throw new InvalidInput({ move_date: 'Move date must be after the start of the tenancy' });
  }

  const data = endDateChanges(tenancy, addDays(move_date, -1), 'move_date');
  work.record(tenancyRecord, tenancy.id, [{ type: 'TenancyRoomChanged', data }]);

  const end_date = command.end_date ?? tenancy.endDate;
  const terms = { start_date: move_date, end_date, monthly_rent, security_deposit };
  return openSuccessor(work, tenancy, room, terms, 'room_id');
});

export class EndTenancy extends RecordCommand {
  @CalendarDay('Move-out date', { required: true, description: 'The last day to pay for' })
  move_out_date!: Day;
}

export const endTenancy = action(EndTenancy, async (work, command) => {
  const tenancy = await loadLatestTenancy(work, command);
  if (tenancy.state.moved_out && tenancy.endDate === command.move_out_date) return tenancy.id;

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
