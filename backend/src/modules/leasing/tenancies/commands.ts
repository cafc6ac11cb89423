import { EXCESS_DEPOSIT_CHOICES } from '#common/options';
import { CorrectionOf } from '#platform/define';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { Choice, Flag, NestedList, Reference, Uuid, type OneOf } from '#platform/records';
import { LinkEntry, resolveLinks, type LinkKind } from '#modules/people';
import { warnOfLaterRent } from '#modules/portfolio';
import { roomRecord } from '../records/room.js';
import { billFromWarning } from './billing-terms.js';
import { checkDepositIsEditable } from './deposit.js';
import { checkRoomIsFree } from './double-booking.js';
import { TenancyFields, TenancyTerms } from './fields.js';
import { openTenancy } from './open-tenancy.js';
import { tenancyRecord } from './record.js';
import { checkChainIsInOrder } from './renewal-chain.js';
import { checkNotCancelled, checkNoTenantIsErased } from './rules.js';
import { addsOccupantsOn, clampToPeriod, occupancyChangeDays } from './stays.js';
import { changeTenants, correct, evolve, lowerDeposit, type Tenancy } from './tenancy.js';
import { warnAboutStays, warnAboutSuccessor, warnAboutTenancy } from './warnings.js';

export const NO_TENANT = 'At least one tenant is required';
const NO_ROOM = 'Must select a room';

/** An existing tenant by `tenant_id`, or the details of a new one. */
export class TenantEntry extends LinkEntry('tenant_id') {
  @Uuid('Tenant') tenant_id?: string | null;
  @Flag('Main tenant') main_tenant?: boolean | null;
}

export const TENANT_LINKS: LinkKind<TenantEntry> = {
  contactType: 'Tenant',
  emptyMessage: NO_TENANT,
  read: (entry) => ({ id: entry.tenant_id, main: entry.main_tenant }),
};

@Requires('write')
export class LetRoom extends TenancyTerms {
  @Reference('Room', roomRecord, { required: NO_ROOM, invalid: NO_ROOM }) room_id!: string;
  @NestedList('Tenants', TenantEntry, { required: NO_TENANT }) tenants!: TenantEntry[];
}

/** Without an end date and a rent, the new tenancy only holds the room. */
export async function letRoom(
  work: UnitOfWork,
  command: TenancyFields & Pick<LetRoom, 'room_id' | 'tenants'>,
): Promise<string> {
  const room = await work.load(roomRecord, { id: command.room_id });
  const day = clampToPeriod(command, work.today);
  const tenants = await resolveLinks(work, TENANT_LINKS, command.tenants, [], day);
  return openTenancy(work, room, command, tenants);
}

export type ExcessDeposit = OneOf<typeof EXCESS_DEPOSIT_CHOICES>;

export class CorrectTenancy extends CorrectionOf(TenancyFields) {
  @NestedList('Tenants', TenantEntry, { description: 'Replaces the list' })
  tenants?: TenantEntry[] | null;

  @Choice('Excess deposit', EXCESS_DEPOSIT_CHOICES, {
    description: 'When a deposit that is already held is lowered. A correction, unless given',
  })
  excess_deposit?: ExcessDeposit | null;
}

function addsOccupants(after: Tenancy, before: Tenancy): boolean {
  return [after, before]
    .flatMap(occupancyChangeDays)
    .some((day) => addsOccupantsOn(day, after, before));
}

export async function correctTenancy(work: UnitOfWork, command: CorrectTenancy): Promise<string> {
  const loaded = await work.load(tenancyRecord, command);
  const { id, state: before } = loaded;

  await checkDepositIsEditable(work, id, before, command);
  const lowered = command.excess_deposit === 'owed_back' ? lowerDeposit(before, command) : [];
  const events = [...lowered, ...correct(lowered.reduce(evolve, before), command)];
  if (command.tenants !== undefined) {
    const day = clampToPeriod(events.reduce(evolve, before), work.today);
    const entries = command.tenants ?? [];
    const links = await resolveLinks(work, TENANT_LINKS, entries, before.tenants, day);
    events.push(...changeTenants(before, links));
  }
  if (events.length > 0) checkNotCancelled(loaded);
  const tenancy = work.record(tenancyRecord, id, events);
  await checkNoTenantIsErased(work, tenancy);

  warnOfLaterRent(work, tenancy.state, before);
  const billFromNote = billFromWarning(tenancy.state);
  if (billFromNote && billFromNote !== billFromWarning(before)) work.warn(billFromNote);

  const { start_date, end_date } = tenancy.state;
  const startMoved = start_date !== before.start_date;
  const moved = startMoved || (end_date ?? null) !== (before.end_date ?? null);
  if (moved) {
    const field = startMoved ? 'start_date' : 'end_date';
    await checkRoomIsFree(work, tenancy, field);
    await checkChainIsInOrder(work, tenancy, field);
  }
  const tenantsChanged = tenancy.state.tenants !== before.tenants;
  if (moved || addsOccupants(tenancy.state, before)) await warnAboutTenancy(work, tenancy, before);
  else if (tenantsChanged) await warnAboutStays(work, tenancy);
  if (tenantsChanged) await warnAboutSuccessor(work, id);
  return id;
}
