import { booksOf, column } from '../../../../test/books.js';
import { useService } from '../../../../test/service.js';
import { setContext, SYSTEM } from '../../../platform/eventing/commands/command-context.js';
import { Writer } from '../../../platform/eventing/commands/writer.js';
import { billRecord, recordPayment } from '../../billing/index.js';
import { bankLineRecord } from '../lines/record.js';

const service = useService();
const books = booksOf(service);

/** More than one batch of the adoption. */
const PAYMENTS = 201;

class ImportAsBefore {}

function commit(decide) {
  const command = new ImportAsBefore();
  setContext(command, SYSTEM);
  return service.app.get(Writer).commit(command, decide);
}

let lines = 0;

/** Stores a line and its matches as earlier releases did, with nothing but the account's name. */
async function storeLine(work, bank_account, amount, matches = []) {
  const fields = { bank_account, amount, date: '2026-03-10', description: 'Transfer', payer: null };
  const identity = { statement_id: crypto.randomUUID(), occurrence: 1, fingerprint: `${++lines}` };
  const data = { ...fields, ...identity, leads: [] };
  const { id } = await work.create(bankLineRecord, { type: 'BankLineImported', data });
  work.record(bankLineRecord, id, [{ type: 'BankLineMatched', data: { matches } }]);
  return id;
}

const reports = () =>
  Promise.all(
    ['journal', 'trial-balance'].map((name) => service.admin.read(`reports/${name}?month=2026-03`)),
  );

it('puts what was matched in the account of its line before the first close, and changes no report', async () => {
  const tenancy = await books.letRoom();
  const property_id = tenancy.property.id;
  const date = '2026-03-10';
  const receive = (amount) => books.receive(tenancy, amount, { date });
  const [onFirst, onSecond, onBoth] = [await receive(100), await receive(1000), await receive(30)];
  await receive(7);
  const bill = await service.admin.create('bills', {
    property_id,
    category: 'repair',
    date,
    amount: PAYMENTS,
  });

  await commit(async (work) => {
    const of = ({ id }, amount, more = {}) => ({
      resource: 'receipts',
      id,
      amount,
      is_made: false,
      ...more,
    });
    await storeLine(work, 'DBS', 100_00, [of(onFirst, 100_00)]);
    await storeLine(work, 'OCBC', 990_00, [
      of(onSecond, 990_00, { charge: { amount: 10_00, property_id } }),
    ]);
    await storeLine(work, 'OCBC', 20_00, [of(onBoth, 20_00)]);
    await storeLine(work, 'DBS', 10_00, [of(onBoth, 10_00)]);

    const payments = [];
    for (let count = 0; count < PAYMENTS; count++) {
      const transfer = { date, amount: 1_00, payment_method: 'Bank Transfer' } as const;
      const id = await recordPayment(work, await work.load(billRecord, bill), transfer);
      payments.push(of({ id }, 1_00, { resource: 'payments' }));
    }
    return storeLine(work, 'OCBC', -PAYMENTS * 100, payments);
  });
  const [before, events] = [await reports(), await service.eventCount()];
  expect(column(await service.admin.read('bank-accounts'), 'name')).toEqual(['DBS', 'OCBC']);
  expect(await service.eventCount()).toBe(events);

  // Both requests need the accounts, so their adoptions take turns.
  await Promise.all([
    service.admin.create('months/2026-03/close'),
    service.admin.read('months/2026-04'),
  ]);

  expect(await reports()).toEqual(before);
  const moves = service.db
    .selectFrom('events')
    .select('position')
    .where('type', '=', 'PaymentMoved');
  expect(await moves.execute()).toHaveLength(PAYMENTS);
  const accounts = await service.admin.list('money-accounts');
  expect(accounts).toMatchObject([
    { name: 'DBS', is_main: true },
    { name: 'OCBC', is_main: false },
    { name: 'Cash', is_cash: true },
  ]);
  expect(await service.admin.read('money-accounts/balances?month=2026-03')).toMatchObject([
    { name: 'DBS', balance: 107 },
    { name: 'OCBC', balance: 819 },
  ]);

  const totalsOf = async ({ id }) => {
    const { groups } = await service.admin.read(
      `money-accounts/${id}/reconciliation?month=2026-03`,
    );
    return Object.fromEntries(groups.map(({ kind, total }) => [kind, total]));
  };
  expect(await totalsOf(accounts[0])).toEqual({ not_on_statement: 7, other_account: -10 });
  expect(await totalsOf(accounts[1])).toEqual({ other_account: 10 });
  expect((await service.verify()).differences).toEqual([]);
});
