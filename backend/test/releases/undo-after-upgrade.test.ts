import { inspectBackup, restore } from '../../src/maintenance.js';
import { newInstallation, startService } from '../service.js';
import { filesOf } from './backups/kept-backups.js';

let installation;
let service;

beforeAll(async () => {
  const { archive } = filesOf('0.1.0');
  installation = await newInstallation({ runsJobs: false });
  await restore(installation.settings, archive, await inspectBackup(archive));
  service = await startService(installation.settings);
});
afterAll(async () => {
  await service?.stop();
  await installation.remove();
});

const tenanciesOf = (q) =>
  service.admin.list('tenancies', { filter: { q }, sort: ['start_date', 'ASC'] });
const undo = ({ id }, step) => service.admin.create(`tenancies/${id}/undo`, { step });

async function rentBilled({ id }) {
  const { amount } = await service.db
    .selectFrom('journal')
    .select(({ fn }) => fn.sum('amount').as('amount'))
    .where((eb) => eb.and({ tenancy_id: id, account: 'rent_income', month: '2026-03' }))
    .executeTakeFirstOrThrow();
  return -amount;
}

describe('steps that 0.1.0 stored', () => {
  it('undoes a move-out and its notice', async () => {
    const [leaver] = await tenanciesOf('Becker');
    const filter = { tenancy_id: leaver.id, status: 'posted' };
    const [settlement] = await service.admin.list('settlements', { filter });
    await service.admin.create(`settlements/${settlement.id}/void`, { reason: 'He stays' });

    expect(await undo(leaver, 'move_out')).toMatchObject({ end_date: '2026-03-15' });
    expect(await undo(leaver, 'notice')).toMatchObject({ end_date: '2026-07-14', term: 6 });
    expect(await rentBilled(leaver)).toBe(1200);
  });

  it('undoes a change of room', async () => {
    const [old, moved] = await tenanciesOf('Raman');

    expect(await undo(moved, 'room_change')).toMatchObject({ id: old.id, end_date: '2026-07-14' });
    expect(await rentBilled(old)).toBe(1300);
    expect((await service.verify()).differences).toEqual([]);
  });
});
