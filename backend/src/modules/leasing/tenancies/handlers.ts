import { CommandHandler } from '@nestjs/cqrs';
import { Decider, type Work } from '../../../platform/index.js';
import { resolveLinks } from '../../people/index.js';
import { roomRecord } from '../rooms/projection.js';
import { checkChainIsInOrder } from './chain-order.js';
import { CorrectTenancy, LetRoom, TENANT_LINKS } from './commands.js';
import { openTenancy } from './decisions.js';
import { checkDepositIsNotTyped } from './deposit.js';
import { checkRoomIsFree } from './double-letting.js';
import type { TenancyFields } from './fields.js';
import { tenancyRecord } from './projection.js';
import { checkNoTenantIsErased, checkNotCancelled } from './rules.js';
import { changeDays, isFullerOn, nearestDay } from './stays.js';
import { changeTenants, correct, evolve, lowerDeposit, type Tenancy } from './tenancy.js';
import { warnAbout, warnAboutStays, warnAboutSuccessor } from './warnings.js';

/** Without an end date and a rent, it only holds the room. */
export async function letRoom(
  work: Work,
  command: TenancyFields & Pick<LetRoom, 'room_id' | 'tenants'>,
): Promise<string> {
  const room = await work.referenced(roomRecord, 'room_id', command.room_id);
  const day = nearestDay(command, work.today);
  const tenants = await resolveLinks(work, TENANT_LINKS, command.tenants, [], day);
  return openTenancy(work, room, command, tenants);
}

@CommandHandler(LetRoom)
export class LetRoomHandler extends Decider<LetRoom> {
  protected decide(command: LetRoom, work: Work): Promise<string> {
    return letRoom(work, command);
  }
}

function isEverFuller(after: Tenancy, before: Tenancy): boolean {
  return [after, before].flatMap(changeDays).some((day) => isFullerOn(day, after, before));
}

@CommandHandler(CorrectTenancy)
export class CorrectTenancyHandler extends Decider<CorrectTenancy> {
  protected async decide(command: CorrectTenancy, work: Work): Promise<string> {
    const loaded = await work.load(tenancyRecord, command);
    const { id, state: before } = loaded;

    await checkDepositIsNotTyped(work, id, before, command);
    const lowered = command.excess_deposit === 'owed_back' ? lowerDeposit(before, command) : [];
    const events = [...lowered, ...correct(lowered.reduce(evolve, before), command)];
    if (command.tenants !== undefined) {
      const day = nearestDay(events.reduce(evolve, before), work.today);
      const entries = command.tenants ?? [];
      const links = await resolveLinks(work, TENANT_LINKS, entries, before.tenants, day);
      events.push(...changeTenants(before, links));
    }
    if (events.length > 0) checkNotCancelled(loaded);
    const tenancy = work.record(tenancyRecord, id, events);
    await checkNoTenantIsErased(work, tenancy);

    const { start_date, end_date } = tenancy.state;
    const startMoved = start_date !== before.start_date;
    const moved = startMoved || end_date !== before.end_date;
    if (moved) {
      const field = startMoved ? 'start_date' : 'end_date';
      await checkRoomIsFree(work, tenancy, field);
      await checkChainIsInOrder(work, tenancy, field);
    }
    const tenantsChanged = tenancy.state.tenants !== before.tenants;
    if (moved || isEverFuller(tenancy.state, before)) await warnAbout(work, tenancy, before);
    else if (tenantsChanged) await warnAboutStays(work, tenancy);
    if (tenantsChanged) await warnAboutSuccessor(work, id);
    return id;
  }
}
