import { sql } from 'kysely';
import { ACCOUNT_TYPES, ACCOUNTS } from '#common/billing';
import { addDays, dayInSingapore } from '#common/calendar';
import { column } from '../../../../test/books.js';
import { useService } from '../../../../test/service.js';

const service = useService();

const add = (code, more = {}) =>
  service.admin.create('added-accounts', { code, name: `The ${code}`, type: 'cost', ...more });
const chart = (filter = {}) => service.admin.list('accounts', { filter });
const xeroCodeOf = async (code) => (await service.admin.read(`accounts/${code}`)).xero_code;
const billTo = (account) => ({ overhead: true, account, date: '2026-03-10', amount: 80 });

async function refusalOf(request) {
  const { status, body } = await request;
  return [status, body.errors ?? body.message];
}

it('has the built-in accounts without anything being stored', async () => {
  const accounts = await chart();

  expect(column(accounts, 'code').sort()).toEqual(Object.keys(ACCOUNTS).sort());
  expect(column(accounts, 'type').filter((type, index, all) => type !== all[index - 1])).toEqual([
    ...ACCOUNT_TYPES,
  ]);
  expect(column(accounts, 'rank')).toEqual(accounts.map((_, index) => index + 1));
  expect(column(await chart({ is_postable: false }), 'code')).toEqual([
    'bank',
    'receivable',
    'deposits_lodged',
    'due_from_landlords',
    'payable',
    'deposits',
    'booking_fees_held',
  ]);
});

it('puts an added account after the built-in ones of its type', async () => {
  await add('Bank-Loan', { name: 'Bank loan', type: 'liability', xero_code: '900' });

  expect(column(await chart({ type: 'liability' }), 'code')).toEqual([
    'payable',
    'deposits',
    'booking_fees_held',
    'bank_loan',
  ]);
  expect(column(await chart({ q: 'LOAN' }), 'code')).toEqual(['bank_loan']);
  const { rows } = await sql`select * from reporting.accounts where not is_built_in`.execute(
    service.db,
  );
  expect(rows).toEqual([
    {
      code: 'bank_loan',
      name: 'Bank loan',
      type: 'liability',
      rank: 8,
      status: 'active',
      xero_code: '900',
      is_built_in: false,
    },
  ]);
});

it.each([
  [{ code: 'office' }, 409, { code: 'Office already has this code' }],
  [{ code: 'deposit' }, 409, { code: 'The code deposit is reserved. Choose another' }],
  [{ name: 'SALARIES' }, 409, { name: 'Another account already has this name' }],
  [{ code: "a'b" }, 400, { code: 'Code must be letters, digits and underscores' }],
])('refuses to add %j', async (given, status, errors) => {
  const body = { code: 'fresh', name: 'Fresh', type: 'cost', ...given };
  expect(await refusalOf(service.admin.post('added-accounts', body))).toEqual([status, errors]);
});

it('renames an account, and keeps its code, its type and its name in the past', async () => {
  const account = await add('insurance', { name: 'Insurance' });
  const bill = await service.admin.create('bills', billTo('insurance'));
  const changes = { name: 'Premiums', code: 'other_code', type: 'asset' };

  expect(await service.admin.correct(`added-accounts/${account.id}`, changes)).toMatchObject({
    name: 'Premiums',
    code: 'insurance',
    type: 'cost',
    warnings: ['These fields cannot be changed and were ignored: type, code'],
  });
  const read = (query = '') => service.admin.read(`bills/${bill.id}${query}`);
  expect((await read()).account_name).toBe('Premiums');
  expect((await read(`?as_of=${bill.system_created_at}`)).account_name).toBe('Insurance');
});

it('keeps an account that was posted to, even by a void bill, and retires it instead', async () => {
  const account = await add('travel', { name: 'Travel' });
  const bill = await service.admin.create('bills', billTo('travel'));
  await service.admin.create(`bills/${bill.id}/void`, { reason: 'A mistake' });

  expect(await refusalOf(service.admin.delete(`added-accounts/${account.id}`))).toEqual([
    409,
    `Travel (${account.account_id}) has entries in the journal, so it cannot be deleted. Retire it instead`,
  ]);
  await service.admin.create(`added-accounts/${account.id}/retire`);
  expect(column(await chart({ status: 'retired' }), 'code')).toEqual(['travel']);
  expect((await service.admin.create('bills', billTo('travel'))).warnings).toEqual([
    'The account Travel is retired',
  ]);
});

it('keeps an account that a recurring bill has yet to post to', async () => {
  const account = await add('software', { name: 'Software' });
  await service.admin.create('recurring-bills', {
    overhead: true,
    account: 'software',
    description: 'Licences',
    amount: 80,
    first_date: addDays(dayInSingapore(), 90),
  });

  expect(await refusalOf(service.admin.delete(`added-accounts/${account.id}`))).toEqual([
    409,
    `Software (${account.account_id}) has recurring bills, so it cannot be deleted. Retire it instead`,
  ]);
});

it('frees the code of a deleted account, which then cannot be restored', async () => {
  const first = await add('legal');
  await service.admin.remove(`added-accounts/${first.id}`);
  expect(await refusalOf(service.admin.post('bills', billTo('legal')))).toEqual([
    400,
    { account: 'The chart has no account "legal"' },
  ]);

  await add('legal', { name: 'Legal fees' });
  expect(await refusalOf(service.admin.post(`added-accounts/${first.id}/restore`))).toEqual([
    409,
    `The legal (${first.account_id}) cannot be restored: Legal fees already has this code`,
  ]);
});

it("takes an account's own Xero code before the one in the settings", async () => {
  const setCode = (code, xero_code) =>
    service.admin.correct(`accounts/${code}/xero-code`, { xero_code });
  await service.admin.correct('settings', { xero_rent_account: '200', xero_other_account: '260' });
  const codes = () =>
    Promise.all(['rent_income', 'deduction_income', 'other_income', 'office'].map(xeroCodeOf));
  expect(await codes()).toEqual(['200', '260', '260', null]);

  await setCode('deduction_income', '265');
  await setCode('office', '469');
  expect(await codes()).toEqual(['200', '265', '260', '469']);

  await setCode('deduction_income', null);
  expect(await xeroCodeOf('deduction_income')).toBe('260');
  await add('training');
  expect((await setCode('training', '480')).xero_code).toBe('480');
});

it('says in the Audit Log what was done to the chart', async () => {
  const sentencesOf = async (kind) =>
    (await service.admin.list('events', { filter: { kind } })).map(({ sentence }) =>
      column(sentence, 'text').join(''),
    );

  expect(await sentencesOf('xero-code')).toContain(
    'Administrator set the Xero code of built-in account Office',
  );
  expect(await sentencesOf('added-account')).toContain(
    'Administrator retired ledger account Travel',
  );
  expect((await service.verify()).differences).toEqual([]);
});
