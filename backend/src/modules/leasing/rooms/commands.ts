import { LEASE_FILE_TYPES } from '#common/files';
import { roomsToCreate, specifiedRooms } from '#common/room-numbers';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import {
  Flag,
  givenValues,
  Nested,
  NestedList,
  PickFields,
  withErrorPath,
} from '#platform/records';
import { attachUpload, UploadReference } from '#modules/documents';
import { resolveLinks } from '#modules/people';
import { propertyRecord } from '#modules/portfolio';
import { RoomFields, roomRecord } from '../records/room.js';
import { NO_TENANT, TENANT_LINKS, TenantEntry } from '../tenancies/commands.js';
import { TenancyTerms } from '../tenancies/fields.js';
import { openTenancy } from '../tenancies/open-tenancy.js';
import { clampToPeriod } from '../tenancies/stays.js';
import { liveRoomsOf, validateRoom } from './rules.js';

@Requires('write')
export class CreateRoom extends RoomFields {
  @Flag('Room is vacant') vacant?: boolean | null;

  @NestedList('Tenants', TenantEntry, { required: NO_TENANT, unless: 'vacant' })
  tenants?: TenantEntry[] | null;

  @Nested('Lease', TenancyTerms, { required: true, unless: 'vacant' })
  lease?: TenancyTerms | null;

  @UploadReference() upload_id?: string | null;
}

@Requires('write')
export class BulkCreateRooms extends PickFields(RoomFields, [
  'room_condition',
  'digital_lock',
  'property_id',
]) {}

function recordCreation(work: UnitOfWork, fields: RoomFields) {
  return work.create(roomRecord, { type: 'RoomCreated', data: givenValues(RoomFields, fields) });
}

/** Creates a room, with its first tenancy unless it is vacant. */
export async function createRoom(work: UnitOfWork, command: CreateRoom): Promise<string> {
  const { vacant, tenants, lease } = command;
  if (vacant && (tenants?.length || lease)) {
    throw new InvalidInput({ vacant: 'A vacant room cannot have tenants or a lease' });
  }

  const room = await recordCreation(work, command);
  await validateRoom(work, room);

  if (tenants && lease) {
    const day = clampToPeriod(lease, work.today);
    const links = await resolveLinks(work, TENANT_LINKS, tenants, [], day);
    await withErrorPath('lease', () => openTenancy(work, room, lease, links));
  }
  await attachUpload(work, {
    upload_id: command.upload_id,
    document_type: 'Tenant TA',
    primary: { entity_type: 'room', entity_id: room.id },
    fileTypes: LEASE_FILE_TYPES,
  });
  return room.id;
}

/** Creates the rooms that a property's room counts specify and that do not exist yet. */
export async function createMissingRooms(work: UnitOfWork, command: BulkCreateRooms) {
  const { id, state: property } = await work.load(propertyRecord, { id: command.property_id });
  if (specifiedRooms(property).length === 0) {
    throw new Conflict('Property has no room specifications');
  }
  const numbersInUse = (await liveRoomsOf(work, id).execute()).map((room) => room.room_number);

  const ids: string[] = [];
  for (const missing of roomsToCreate(property, numbersInUse)) {
    ids.push((await recordCreation(work, { ...command, ...missing })).id);
  }
  return ids;
}
