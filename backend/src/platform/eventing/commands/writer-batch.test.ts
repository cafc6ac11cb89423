import { jest } from '@jest/globals';
import { sql } from 'kysely';
import { homeWithRooms } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';
import { CorrectRoom } from '#modules/leasing';
import { Disks } from '../../storage/disks.js';
import { Dispatcher } from './dispatcher.js';

const service = useService();
let a, b, c;

beforeEach(async () => {
  [a, b, c] = (await homeWithRooms(service.admin, ['CMR', 'CMR', 'CMR'])).rooms;
});

afterEach(async () => {
  expect((await service.verify()).differences).toEqual([]);
});

/** Queues them all before the writer has its turn, and says what became of each. */
async function editTogether(...edits) {
  const outcomes = edits.map(([{ id }, input, key]) => {
    const context = { actor: null, idempotency: key && { key, route: id } };
    return service.app.get(Dispatcher).dispatch(CorrectRoom, input, context, { id });
  });

  return (await Promise.allSettled(outcomes)).map((result) => {
    if (result.status === 'rejected') return result.reason.message;
    return result.value.repeatOf ? 'repeated' : 'done';
  });
}

const read = ({ id }) => service.admin.read(`rooms/${id}`);

it('writes waiting edits in one transaction, each as a commit of its own on top of the last', async () => {
  // The writer checks the disk once for each transaction.
  const batches = jest.spyOn(service.app.get(Disks), 'checkRoomForCommands');
  const outcomes = await editTogether(
    [a, { room_sqft: 100, version: 1 }],
    [b, { room_type: 'CMR' }],
    [c, { room_type: 'CMR' }, 'changes nothing'],
    [a, { room_description: 'Bright', version: 2 }],
  );

  expect(outcomes).toEqual(['done', 'done', 'done', 'done']);
  expect(batches).toHaveBeenCalledTimes(1);
  expect(await read(a)).toMatchObject({ version: 3, room_sqft: 100, room_description: 'Bright' });
  expect([(await read(b)).version, (await read(c)).version]).toEqual([1, 1]);
  expect(await service.admin.read(`rooms/${a.id}/history`)).toHaveLength(3);
});

it('refuses an edit that an earlier one in the queue has made stale', async () => {
  const outcomes = await editTogether(
    [a, { room_sqft: 100, version: 1 }],
    [a, { room_sqft: 200, version: 1 }],
    [b, { room_sqft: 300 }],
  );

  expect(outcomes).toEqual(['done', 'Someone else changed this room after you opened it', 'done']);
  expect([(await read(a)).room_sqft, (await read(b)).room_sqft]).toEqual([100, 300]);
});

it('shows a rule across records the edits that came before it', async () => {
  const outcomes = await editTogether(
    [c, { room_sqft: 100 }],
    [a, { room_number: 'X' }],
    [b, { room_number: 'X' }],
    [c, { room_number: a.room_number }],
  );

  expect(outcomes).toEqual(['done', 'done', `Room ${a.room_id} already has the number X`, 'done']);
});

it('knows a repeated request, whether its first is in the log or in the queue', async () => {
  const first = [a, { room_sqft: 100 }, 'first'];
  const later = [a, { room_sqft: 200 }, 'later'];

  expect(await editTogether(first, later, first)).toEqual(['done', 'done', 'repeated']);
  expect(await editTogether([b, { room_sqft: 1 }], first)).toEqual(['done', 'repeated']);
  expect(await read(a)).toMatchObject({ version: 3, room_sqft: 200 });
});

it('refuses only the edit that breaks a constraint', async () => {
  await sql`create unique index on rooms (room_description) where room_description = 'Only'`.execute(
    service.db,
  );

  const outcomes = await editTogether(
    [a, { room_description: 'Only' }],
    [b, { room_description: 'Only' }],
    [c, { room_description: 'Other' }],
  );

  expect(outcomes).toEqual(['done', 'This change conflicts with another record', 'done']);
  expect((await read(b)).version).toBe(1);
});
