import { CommandHandler } from '@nestjs/cqrs';
import { addDays, daysBetween, formatDay } from '../../../../../../common/calendar.js';
import { Conflict, Decider, InvalidInput, type Work } from '../../../../platform/index.js';
import { roomRecord } from '../../rooms/projection.js';
import { tenancyRecord } from '../projection.js';
import { ChangeRoom, EndTenancy, GiveNotice, RenewTenancy } from './commands.js';
import { endingOn, loadLatest, openSuccessor, type Latest } from './succession.js';
import { CancelTenancyHandler, UndoTenancyStepHandler } from './undo.js';

function checkStillThere({ state, endDate }: Latest): void {
  if (state.moved_out) throw new Conflict(`The tenants moved out on ${formatDay(endDate)}`);
}

@CommandHandler(RenewTenancy)
class RenewTenancyHandler extends Decider<RenewTenancy> {
  protected async decide(command: RenewTenancy, work: Work): Promise<string> {
    const tenancy = await loadLatest(work, command);
    checkStillThere(tenancy);

    const { end_date, monthly_rent, security_deposit } = command;
    const start_date = addDays(tenancy.endDate, 1);
    work.record(tenancyRecord, tenancy.id, [
      { type: 'TenancyRenewed', data: { renewal_date: start_date } },
    ]);

    const room = await work.load(roomRecord, { id: tenancy.state.room_id });
    const terms = { start_date, end_date, monthly_rent, security_deposit };
    return openSuccessor(work, tenancy, room, terms, 'end_date');
  }
}

@CommandHandler(ChangeRoom)
class ChangeRoomHandler extends Decider<ChangeRoom> {
  protected async decide(command: ChangeRoom, work: Work): Promise<string> {
    const tenancy = await loadLatest(work, command);
    checkStillThere(tenancy);

    const { move_date, monthly_rent, security_deposit } = command;
    const room = await work.referenced(roomRecord, 'room_id', command.room_id);
    if (room.id === tenancy.state.room_id) {
      throw new InvalidInput({ room_id: 'The tenants are in this room already' });
    }
    if (move_date <= tenancy.state.start_date) {
      throw new InvalidInput({ move_date: 'Move date must be after the start of the tenancy' });
    }

    const data = endingOn(tenancy, addDays(move_date, -1), 'move_date');
    work.record(tenancyRecord, tenancy.id, [{ type: 'TenancyRoomChanged', data }]);

    const end_date = command.end_date ?? tenancy.endDate;
    const terms = { start_date: move_date, end_date, monthly_rent, security_deposit };
    return openSuccessor(work, tenancy, room, terms, 'room_id');
  }
}

@CommandHandler(GiveNotice)
class GiveNoticeHandler extends Decider<GiveNotice> {
  protected async decide(command: GiveNotice, work: Work): Promise<string> {
    const tenancy = await loadLatest(work, command);
    checkStillThere(tenancy);

    const noticeDate = command.notice_date ?? work.today;
    const days = daysBetween(noticeDate, command.move_out_date);
    if (days < 0) {
      throw new InvalidInput({ move_out_date: 'Move-out date cannot be before the notice date' });
    }
    const agreed = tenancy.state.termination_notice_days ?? 0;
    if (days < agreed) work.warn(`The notice is shorter than the ${agreed} days that were agreed`);

    const end = endingOn(tenancy, command.move_out_date, 'move_out_date');
    const data = { ...end, termination_requested_date: noticeDate };
    return work.record(tenancyRecord, tenancy.id, [{ type: 'TenancyNoticeGiven', data }]).id;
  }
}

@CommandHandler(EndTenancy)
class EndTenancyHandler extends Decider<EndTenancy> {
  protected async decide(command: EndTenancy, work: Work): Promise<string> {
    const tenancy = await loadLatest(work, command);
    if (tenancy.state.moved_out && tenancy.endDate === command.move_out_date) return tenancy.id;

    const data = endingOn(tenancy, command.move_out_date, 'move_out_date');
    return work.record(tenancyRecord, tenancy.id, [{ type: 'TenancyEnded', data }]).id;
  }
}

export const lifeHandlers = [
  RenewTenancyHandler,
  ChangeRoomHandler,
  GiveNoticeHandler,
  EndTenancyHandler,
  CancelTenancyHandler,
  UndoTenancyStepHandler,
];
