import { CommandHandler } from '@nestjs/cqrs';
import { LEASE_FILE_TYPES } from '../../../../../common/files.js';
import { Decider, givenValues, InvalidInput, within, type Work } from '../../../platform/index.js';
import { attachUpload } from '../../documents/index.js';
import { resolveLinks } from '../../people/index.js';
import { propertyRecord } from '../../portfolio/index.js';
import { TENANT_LINKS } from '../tenancies/commands.js';
import { openTenancy } from '../tenancies/decisions.js';
import { checkTenanciesFitRoomType } from '../tenancies/double-letting.js';
import { nearestDay } from '../tenancies/stays.js';
import { BulkCreateRooms, CorrectRoom, CreateRoom } from './commands.js';
import { RoomFields } from './fields.js';
import { roomRecord } from './projection.js';
import { correct, missingRooms } from './room.js';
import { checkNumberIsFree, liveRoomsOf } from './rules.js';

function createRoom(work: Work, propertyId: string, fields: RoomFields) {
  return work.create(roomRecord, {
    type: 'RoomCreated',
    data: { property_id: propertyId, ...givenValues(RoomFields, fields) },
  });
}

export async function addRoom(work: Work, command: CreateRoom): Promise<string> {
  const { vacant, tenants, lease } = command;
  if (vacant && (tenants?.length || lease)) {
    throw new InvalidInput({ vacant: 'A vacant room cannot have tenants or a lease' });
  }
  const property = await work.referenced(propertyRecord, 'property_id', command.property_id);

  const room = await createRoom(work, property.id, command);
  await checkNumberIsFree(work, room);

  if (tenants && lease) {
    const links = await resolveLinks(
      work,
      TENANT_LINKS,
      tenants,
      [],
      nearestDay(lease, work.today),
    );
    await within('lease', () => openTenancy(work, room, lease, links));
  }
  await attachUpload(work, {
    upload_id: command.upload_id,
    document_type: 'Tenant TA',
    primary: { entity_type: 'room', entity_id: room.id },
    fileTypes: LEASE_FILE_TYPES,
  });
  return room.id;
}

@CommandHandler(CreateRoom)
export class CreateRoomHandler extends Decider<CreateRoom> {
  protected decide(command: CreateRoom, work: Work): Promise<string> {
    return addRoom(work, command);
  }
}

@CommandHandler(BulkCreateRooms)
export class BulkCreateRoomsHandler extends Decider<BulkCreateRooms> {
  protected async decide(command: BulkCreateRooms, work: Work): Promise<string[]> {
    const property = await work.referenced(propertyRecord, 'property_id', command.property_id);
    const existing = await liveRoomsOf(work, property.id).execute();
    const numbersInUse = existing.map((room) => room.room_number);

    const ids: string[] = [];
    for (const missing of missingRooms(property.state, numbersInUse)) {
      const room = await createRoom(work, property.id, { ...command, ...missing });
      ids.push(room.id);
    }
    return ids;
  }
}

@CommandHandler(CorrectRoom)
export class CorrectRoomHandler extends Decider<CorrectRoom> {
  protected async decide(command: CorrectRoom, work: Work): Promise<string> {
    const { id, state } = await work.load(roomRecord, command);
    const room = work.record(roomRecord, id, correct(state, command));

    if (room.state.room_number !== state.room_number) await checkNumberIsFree(work, room);
    if (room.state.room_type !== state.room_type) await checkTenanciesFitRoomType(work, room);
    return id;
  }
}
