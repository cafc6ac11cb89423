import { inspectBackup, restore } from '../../src/maintenance.js';
import { connectReader } from '../reporting.js';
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

const MONTHS = ['2026-01', '2026-02', '2026-03'];

const readBooks = () =>
  Promise.all(
    ['journal', 'trial-balance', 'collected', 'property-margin'].flatMap((name) =>
      MONTHS.map((month) => service.admin.read(`reports/${name}?month=${month}`)),
    ),
  );

describe('a bank account that 0.1.0 stored', () => {
  it('is adopted once when a viewer and a download ask together, and no figure changes', async () => {
    const viewer = await service.signInAs('viewer');
    const reader = await connectReader(service);
    const reconciled = () =>
      reader.read(`select book_balance::float from reporting.bank_reconciliation('2026-03')`);
    const books = await readBooks();
    const beforeAdoption = await reconciled();

    const [zip, ...lists] = await Promise.all([
      service.admin.download('accountant-file?month=2026-03'),
      viewer.read('money-accounts'),
      viewer.read('money-accounts'),
    ]);
    const afterAdoption = await reconciled();
    await reader.close();

    expect(zip.status).toBe(200);
    for (const accounts of lists) {
      expect(accounts).toMatchObject([{ name: 'Main', is_main: true }, { name: 'Cash' }]);
    }
    expect(await readBooks()).toEqual(books);

    const balances = await service.admin.read('reports/trial-balance?month=2026-03');
    const { closing } = balances.find(({ account }) => account === 'bank');
    expect(beforeAdoption).toEqual([]);
    expect(afterAdoption).toEqual([{ book_balance: String(closing) }]);
  });
});

describe('a lease that 0.1.0 stored', () => {
  it('posts neither its deposit nor its paid stamp duty when it is corrected', async () => {
    const leases = await service.admin.list('property-leases');
    const { id, security_deposit } = leases.find((one) => one.stamp_duty_status === 'paid');
    const books = await readBooks();

    const corrected = await service.admin.correct(`property-leases/${id}`, {
      security_deposit: security_deposit + 100,
      stamp_duty_amount: 321,
    });

    expect(corrected).toMatchObject({ deposit_paid_date: null, stamp_duty_status: 'paid' });
    expect(await readBooks()).toEqual(books);
    for (const account of ['deposits_lodged', 'stamp_duty']) {
      const lines = service.db
        .selectFrom('journal')
        .select('amount')
        .where('account', '=', account);
      expect(await lines.execute()).toEqual([]);
    }
  });
});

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
