import { sql } from 'kysely';
import { CASH_ACCOUNT_ID } from '#common/banking';
import { COMPANY_ID } from '#common/billing';
import { bankOf } from '../../../test/bank.js';
import { booksOf, column } from '../../../test/books.js';
import { useService } from '../../../test/service.js';

const service = useService();
const books = booksOf(service);
const { act, reread, imported, acceptOther } = bankOf(service);

const linesOn = async (account, ...rows) => (await imported(rows, account)).lines;
const decide = (line, action, body = {}) =>
  service.admin.create(`bank-lines/${line.id}/${action}`, body);

const idOf = async (name) =>
  (await sql`select id from bank_accounts where name = ${name}`.execute(service.db)).rows[0].id;

/** What some records have posted, by month and account. A bank account goes by its name. */
async function postedBy(...records) {
  const { rows } = await sql`
    select month || ' ' || case when account = 'bank' then name else account end as key,
      sum(amount) as amount
    from journal left join bank_accounts on id = bank_account_id or bank_account_id is null and is_main
    where source_id = any(${column(records, 'id')})
    group by 1 having sum(amount) <> 0`.execute(service.db);
  return Object.fromEntries(rows.map(({ key, amount }) => [key, amount]));
}

beforeAll(() => linesOn('Main', ['01/01/2026', 'First', 1]));

describe('categorising', () => {
  it('posts a fee and interest to the company, and undoes one of them', async () => {
    const [fee, interest] = await linesOn(
      'Main',
      ['30/03/2026', 'SERVICE CHARGE', -12],
      ['31/03/2026', 'INTEREST', 3.1],
    );

    expect(await decide(fee, 'categorise', { account: 'bank_charges' })).toMatchObject({
      status: 'categorised',
      unmatched: 0,
      matches: [],
      categories: [{ account_name: 'Bank charges', place: 'Company', amount: 12 }],
    });
    await decide(interest, 'categorise', { account: 'interest_income' });
    expect(await books.accountsOf({ id: COMPANY_ID }, '2026-03')).toEqual({
      bank: -8.9,
      bank_charges: 12,
      interest_income: -3.1,
    });
    expect((await act(fee, 'categorise', { account: 'office' })).status).toBe(409);

    expect(await decide(fee, 'unmatch')).toMatchObject({ status: 'unmatched', unmatched: 12 });
    expect(await postedBy(fee)).toEqual({});
  });

  it('splits a line with a match, and keeps the category when the payment is voided', async () => {
    const { property } = await books.newHome([]);
    const on = { property_id: property.id };
    const repair = { ...on, category: 'repair', date: '2026-03-02', amount: 90 };
    const bill = await service.admin.create('bills', repair);
    const [line] = await linesOn('Second', ['03/03/2026', 'Repair and a lamp', -130]);

    const tooMuch = await act(line, 'categorise', { account: 'furniture', amount: 131 });
    expect(tooMuch.body.errors).toEqual({ amount: 'Only $130.00 of this line is left to match' });
    await decide(line, 'categorise', { ...on, account: 'furniture', amount: 40 });
    const { status, matches } = await decide(line, 'match', { parts: [{ bill_id: bill.id }] });

    expect(status).toBe('matched');
    expect(await postedBy(line, matches[0])).toEqual({
      '2026-03 Second': -130,
      '2026-03 furniture': 40,
      '2026-03 payable': 90,
    });
    await books.undo('payments', matches[0]);
    expect(await reread(line)).toMatchObject({ unmatched: 90, categories: [{ amount: 40 }] });
  });

  it('keeps the property of a category from being deleted', async () => {
    const { property } = await books.newHome([]);
    const [line] = await linesOn('Main', ['04/03/2026', 'Curtains', -61]);
    await decide(line, 'categorise', { account: 'furniture', property_id: property.id });

    const { body } = await service.admin.delete(`properties/${property.id}`);
    expect(body.message).toContain('has categorised bank lines');
  });

  it('refuses a control account, and says what to do instead', async () => {
    const [line] = await linesOn('Main', ['05/03/2026', 'Something', -7]);
    const errorOf = async (account) => (await act(line, 'categorise', { account })).body.errors;

    expect(await errorOf('payable')).toEqual({
      account: 'Payable cannot be posted to directly. Match the line to the bill instead',
    });
    expect(await errorOf('nothing')).toEqual({ account: 'The chart has no account "nothing"' });

    const added = { code: 'constructor', name: 'Constructor', type: 'cost' };
    await service.admin.create('added-accounts', added);
    expect(await errorOf(added.code)).toBeUndefined();
  });

  it('warns of a bill or a payment that would count twice', async () => {
    const vendor = await service.admin.create('vendors', { contact_first_name: 'Zephyr Print' });
    const overhead = { overhead: true, account: 'office', date: '2026-03-02', payee_id: vendor.id };
    const bill = await service.admin.create('bills', { ...overhead, amount: 333 });
    const paid = { bill_id: bill.id, date: '2026-03-04', amount: 33 };
    const payment = await service.admin.create('payments', paid);
    const lines = await linesOn(
      'Main',
      ['06/03/2026', 'GIRO', -300],
      ['06/03/2026', 'To ZEPHYR PRINT', -20],
      ['06/03/2026', 'GIRO', -33],
      ['06/03/2026', 'GIRO', -21],
    );

    const previews = lines.map((line) => decide(line, 'categorise/preview', { account: 'office' }));
    expect(column(await Promise.all(previews), 'warnings')).toEqual([
      [expect.stringContaining(bill.bill_number)],
      [expect.stringContaining(bill.bill_number)],
      [expect.stringContaining(payment.payment_number)],
      [],
    ]);
  });

  it('gives an ignored line a home in one step', async () => {
    const tenancy = await books.letRoom();
    const [fee, rent] = await linesOn('Main', ['07/03/2026', 'Fee', -4], ['07/03/2026', 'In', 44]);
    await decide(fee, 'ignore', { reason: 'Later' });
    const { version } = await decide(rent, 'ignore');

    expect(await decide(fee, 'categorise', { account: 'bank_charges' })).toMatchObject({
      status: 'categorised',
      ignored_because: null,
    });
    const parts = [{ tenancy_id: tenancy.id }];
    expect((await decide(rent, 'match', { parts, version })).status).toBe('matched');
  });
});

describe('a transfer between own accounts', () => {
  it('counts once, across a month end, whichever side is undone', async () => {
    const [out] = await linesOn('Main', ['31/03/2026', 'To savings', -5000]);
    await decide(out, 'transfer', { bank_account_id: await idOf('Second') });
    const [arrived] = await linesOn('Second', ['01/04/2026', 'From current', 5000]);
    const inMarch = { '2026-03 Main': -5000, '2026-03 Second': 5000 };
    const inApril = { '2026-04 Main': -5000, '2026-04 Second': 5000 };

    expect(arrived).toMatchObject({
      status: 'suggested',
      other_suggestions: [{ reason: 'other_side', reference: out.line_number, name: 'Main' }],
    });
    expect((await acceptOther(arrived)).status).toBe('transferred');
    expect((await reread(out)).transfer).toMatchObject({ name: 'Second', line_id: arrived.id });
    expect(await postedBy(out, arrived)).toEqual(inMarch);

    await decide(arrived, 'unmatch');
    expect(await postedBy(out, arrived)).toEqual(inMarch);

    await decide(arrived, 'transfer', { bank_account_id: await idOf('Main') });
    await decide(out, 'unmatch');
    expect(await postedBy(out, arrived)).toEqual(inApril);

    await acceptOther(out);
    expect(await postedBy(out, arrived)).toEqual(inApril);
    await decide(arrived, 'unmatch');
    await decide(out, 'unmatch');
    expect(await postedBy(out, arrived)).toEqual({});
  });

  it("pairs each line once, and not with last month's transfer unless asked", async () => {
    const [toMain, toSecond] = [await idOf('Main'), await idOf('Second')];
    const [out] = await linesOn('Main', ['01/06/2026', 'Sweep', -700]);
    const ins = await linesOn('Second', ['01/07/2026', 'Sweep', 700], ['02/07/2026', 'Again', 700]);
    await decide(out, 'transfer', { bank_account_id: toSecond });

    const { warnings } = await decide(ins[0], 'transfer/preview', { bank_account_id: toMain });
    expect(warnings).toEqual([expect.stringContaining(out.line_number)]);
    expect((await reread(ins[0])).other_suggestions).toMatchObject([{ is_likely: false }]);

    await acceptOther(ins[0]);
    const again = await act(ins[1], 'transfer', { bank_account_id: toMain, line_id: out.id });
    expect(again.status).toBe(409);
    expect((await act(ins[1], 'transfer', { bank_account_id: toSecond })).status).toBe(400);
  });

  it('comes to nothing when the bank sends it back, and counts once when it is sent again', async () => {
    const lines = await linesOn(
      'Main',
      ['05/10/2026', 'Sweep', -810],
      ['06/10/2026', 'Sweep returned', 810],
      ['07/10/2026', 'Sweep again', -810],
    );
    const [arrived] = await linesOn('Second', ['07/10/2026', 'Sweep', 810]);
    const withSecond = { bank_account_id: await idOf('Second') };

    await decide(lines[0], 'transfer', withSecond);
    await decide(lines[1], 'transfer', withSecond);
    expect(await postedBy(...lines)).toEqual({});

    await decide(lines[2], 'transfer', withSecond);
    expect((await acceptOther(arrived)).transfer.line_id).toBe(lines[2].id);
    expect(await postedBy(...lines, arrived)).toEqual({
      '2026-10 Main': -810,
      '2026-10 Second': 810,
    });
  });

  it('takes a withdrawal to cash, and warns of banking more cash than there is', async () => {
    const [line] = await linesOn('Main', ['09/03/2026', 'ATM', -200]);
    await decide(line, 'transfer', { bank_account_id: CASH_ACCOUNT_ID });

    expect(await postedBy(line)).toEqual({ '2026-03 Main': -200, '2026-03 Cash': 200 });

    const banked = await linesOn('Main', ['10/03/2026', 'CDM', 200], ['10/03/2026', 'CDM', 201]);
    const fromCash = (one) => decide(one, 'transfer/preview', { bank_account_id: CASH_ACCOUNT_ID });
    expect(column(await Promise.all(banked.map(fromCash)), 'warnings')).toEqual([
      [],
      [expect.stringContaining('The books hold only $200.00 in cash')],
    ]);
  });
});

describe('the bank account of a match', () => {
  const link = (line, receipt, more = {}) =>
    decide(line, 'match', { parts: [{ receipt_id: receipt.id, ...more }] });

  it("is the line's, and nothing moves within one account", async () => {
    const tenancy = await books.letRoom();
    const byHand = await books.receive(tenancy, 510, { date: '2026-05-02' });
    const [own] = await linesOn('Main', ['03/05/2026', tenancy.payment_reference, 510]);
    const [other] = await linesOn('Second', ['04/05/2026', tenancy.payment_reference, 520]);

    expect(own.matches[0].id).toBe(byHand.id);
    expect(
      await sql`select from journal where source_id = ${own.id}`.execute(service.db),
    ).toMatchObject({ rows: [] });
    expect(await postedBy(other, other.matches[0])).toEqual({
      '2026-05 Second': 520,
      '2026-05 receivable': -520,
    });
  });

  it('gets cash on the day that it was banked, until that is undone', async () => {
    const cash = { date: '2026-05-30', payment_method: 'Cash' };
    const receipt = await books.receive(await books.letRoom(), 530, cash);
    const [line] = await linesOn('Main', ['02/06/2026', 'Cash deposit', 530]);

    await link(line, receipt);
    expect(await postedBy(line)).toEqual({ '2026-06 Main': 530, '2026-06 Cash': -530 });
    await decide(line, 'unmatch');
    expect(await postedBy(line)).toEqual({});
  });

  it('gets a receipt that was entered on another account, its charge and its return', async () => {
    const receipt = await books.receive(await books.letRoom(), 540, { date: '2026-05-05' });
    const [paid, back] = await linesOn(
      'Second',
      ['05/05/2026', 'TT', 535],
      ['08/05/2026', 'RTN', -535],
    );

    await link(paid, receipt, { bank_charge: 5 });
    expect(await postedBy(receipt, paid)).toEqual({
      '2026-05 Second': 535,
      '2026-05 bank_charges': 5,
      '2026-05 receivable': -540,
    });
    await link(back, receipt, { is_return: true });
    expect(await postedBy(receipt, paid, back)).toEqual({});
  });
});

describe('a rule', () => {
  const rulesWith = (q) => service.admin.list('bank-rules', { filter: { q } });

  it('suggests a remembered choice for waiting and later lines, and posts nothing', async () => {
    const [first, waiting, refund, other] = await linesOn(
      'Main',
      ['01/08/2026', 'GIRO SINGTEL 0801', -80],
      ['02/08/2026', 'Singtel giro 0802', -81],
      ['03/08/2026', 'GIRO SINGTEL', 5],
      ['04/08/2026', 'GIRO SINGTELLER', -82],
    );
    const remember = (line, account, rule_description) =>
      act(line, 'categorise', { account, rule_description });

    expect((await remember(first, 'office', 'STARHUB')).body.errors).toEqual({
      rule_description: "Use only whole words from the line's text",
    });
    await remember(first, 'office', 'GIRO SINGTEL');
    const [later] = await linesOn('Second', ['05/08/2026', 'GIRO-SINGTEL', -83]);
    const statuses = async () =>
      column(await Promise.all([waiting, later, refund, other].map(reread)), 'status');

    expect(await statuses()).toEqual(['suggested', 'suggested', 'unmatched', 'unmatched']);
    expect(await postedBy(waiting, later)).toEqual({});
    expect((await acceptOther(waiting)).categories).toMatchObject([{ account: 'office' }]);

    const [rule] = await rulesWith('singtel');
    await service.admin.correct(`bank-rules/${rule.id}`, { account: 'marketing' });
    expect((await reread(later)).other_suggestions).toMatchObject([{ name: 'Marketing' }]);
    await service.admin.remove(`bank-rules/${rule.id}`);
    expect((await reread(later)).status).toBe('unmatched');
  });

  it('remembers a transfer, which it never suggests to the same account', async () => {
    const text = 'TOP UP RESERVE';
    const [first, next] = await linesOn(
      'Main',
      ['01/09/2026', text, -91],
      ['02/09/2026', text, -92],
    );
    const [own] = await linesOn('Second', ['02/09/2026', text, -93]);
    await decide(first, 'transfer', {
      bank_account_id: await idOf('Second'),
      rule_description: text,
    });

    expect((await reread(own)).other_suggestions).toEqual([]);
    expect((await acceptOther(next)).transfer).toMatchObject({ name: 'Second', amount: 92 });
  });

  it('loses its words, and their history, when the person whom it names is erased', async () => {
    const name = { contact_first_name: 'Ottoline', contact_last_name: 'Wibisono' };
    const person = await service.admin.create('others', name);
    const [line] = await linesOn('Main', ['25/09/2026', 'SALARY OTTOLINE WIBISONO', -3000]);
    await decide(line, 'categorise', { account: 'salaries', rule_description: 'SALARY OTTOLINE' });
    const salaries = { direction: 'out', account: 'salaries' };
    await service.admin.create('bank-rules', { ...salaries, description: 'SALARY' });
    const [rule] = await rulesWith('ottoline');

    await service.admin.create(`others/${person.id}/erase`);

    const paths = [
      `bank-rules/${rule.id}`,
      `bank-rules/${rule.id}/history`,
      `bank-lines/${line.id}`,
    ];
    const answers = await Promise.all(paths.map((path) => service.admin.read(path)));
    const { rows: events } = await sql`select * from events where type like 'Bank%'`.execute(
      service.db,
    );
    expect(JSON.stringify([answers, events])).not.toMatch(/ottoline/i);
    expect(answers[2].status).toBe('categorised');
    expect(column(await rulesWith('salary'), 'description')).toEqual(['SALARY']);

    const [next] = await linesOn('Main', ['26/09/2026', 'ERASED RULE', -30]);
    expect(next.other_suggestions).toEqual([]);
  });
});

it('counts a late category, and its undoing, in the first open month', async () => {
  const [early, late] = await linesOn(
    'Main',
    ['05/02/2026', 'Early', -15],
    ['06/02/2026', 'Late', -16],
  );
  await decide(early, 'categorise', { account: 'office' });
  await service.admin.create('months/2026-02/close');

  await decide(early, 'unmatch');
  expect((await decide(late, 'categorise', { account: 'office' })).warnings).toEqual([
    'The books are closed through February 2026, so changes up to then count in March 2026',
  ]);
  expect(await postedBy(early, late)).toEqual({
    '2026-02 Main': -15,
    '2026-02 office': 15,
    '2026-03 Main': -1,
    '2026-03 office': 1,
  });

  await service.admin.create('months/2026-02/reopen', { reason: 'To agree with the bank' });
  await decide(late, 'unmatch');
  for (const line of [early, late]) await decide(line, 'categorise', { account: 'marketing' });
  expect(await postedBy(late)).toEqual({ '2026-02 Main': -16, '2026-02 marketing': 16 });
  expect(await postedBy(early)).toEqual({
    '2026-02 Main': -15,
    '2026-02 office': 15,
    '2026-03 office': -15,
    '2026-03 marketing': 15,
  });
  expect((await service.verify()).differences).toEqual([]);
});
