import * as xlsx from '@e965/xlsx';
import { parse } from 'csv-parse/sync';
import { bankOf } from '../../../../test/bank.js';
import { booksOf, column } from '../../../../test/books.js';
import { homeWithRooms } from '../../../../test/examples.js';
import { importFile } from '../../../../test/imports.js';
import { textOf } from '../../../../test/pdf.js';
import { useService } from '../../../../test/service.js';
import { MAX_BATCH_BILLS } from '#common/payment-batches';

const service = useService();
const books = booksOf(service);
const date = '2026-03-05';
const DBS = { banking_bank_name: 'DBS Bank Ltd', banking_account_number: '001-234567-8' };

let home;
let staff;
beforeAll(async () => {
  home = (await books.newHome([])).property;
  staff = await service.signInAs('staff');
});

const newPayee = (fields = {}) =>
  service.admin.create('vendors', { contact_first_name: 'Cool Air', ...DBS, ...fields });
const newBill = (payee, amount, more = {}) =>
  service.admin.create('bills', {
    ...{ property_id: home.id, payee_id: payee?.id, category: 'service', date: '2026-03-01' },
    ...{ amount, ...more },
  });
const tryBatch = (bills, more = {}) =>
  staff.post('payment-batches', { bill_ids: column(bills, 'id'), date, ...more });
const newBatch = async (bills, more?) => (await tryBatch(bills, more)).body;
const pathOf = (batch, rest = '') => `payment-batches/${batch.id}${rest && `/${rest}`}`;
const act = (batch, action, body?) => service.admin.create(pathOf(batch, action), body);
const statusOf = async (batch, action, body?) =>
  (await service.admin.post(pathOf(batch, action), body)).status;
const approved = async (bills, more?) => act(await newBatch(bills, more), 'approve');
const reread = (batch) => service.admin.read(pathOf(batch));
const review = (batch, client = service.admin) => client.read(pathOf(batch, 'review'));
const fileOf = (batch, query) => service.admin.download(pathOf(batch, `file?${query}`));
const csvOf = async (batch) =>
  parse((await fileOf(batch, 'format=csv')).content, { bom: true, columns: true });
const rereadBill = (bill) => service.admin.read(`bills/${bill.id}`);
const payByHand = (bill, amount, more = {}) =>
  service.admin.post('payments', { bill_id: bill.id, date, amount, ...more });
const paymentsOn = (bills) =>
  service.admin.list('payments', { filter: { bill_id: column(bills, 'id'), status: 'posted' } });
const MISTAKE = { reason: 'A mistake' };

describe('a payment batch', () => {
  it("makes one transfer of a payee's bills, and records each payment once", async () => {
    const [air, gas] = [await newPayee(), await newPayee({ contact_first_name: 'City Gas' })];
    const bills = [await newBill(air, 100.1), await newBill(gas, 50), await newBill(air, 200.2)];
    await staff.create(`bills/${bills[0].id}/credit`, { amount: 10, ...MISTAKE });
    await payByHand(bills[2], 0.2, { payment_method: 'Cash' });

    const batch = await newBatch(bills);
    expect(batch).toMatchObject({ status: 'awaiting_approval', total: 340.1, transfer_count: 2 });
    expect((await rereadBill(bills[0])).payment_batch).toMatchObject({ id: batch.id });
    expect((await fileOf(batch, 'format=csv')).status).toBe(409);
    expect(await statusOf(batch, 'mark-paid')).toBe(409);

    const kindsFor = async (client) => column((await client.read('notifications')).items, 'kind');
    expect(await kindsFor(service.admin)).toContain('batch_awaits_approval');
    expect(await kindsFor(staff)).not.toContain('batch_awaits_approval');

    expect((await staff.post(pathOf(batch, 'approve'))).status).toBe(403);
    await act(batch, 'approve');
    expect(column(await csvOf(batch), 'Amount')).toEqual(['290.10', '50.00']);

    const statuses = await Promise.all([1, 2, 3].map(() => statusOf(batch, 'mark-paid')));
    expect(statuses.sort()).toEqual([200, 409, 409]);
    expect(column(await paymentsOn(bills), 'amount')).toEqual([0.2, 90.1, 50, 200]);
    expect(await rereadBill(bills[1])).toMatchObject({
      status: 'paid',
      payment_batch: { status: 'paid' },
    });
    expect(await statusOf(batch, 'cancel')).toBe(409);

    expect(await act(batch, 'mark-unpaid', MISTAKE)).toMatchObject({ status: 'approved' });
    expect(column(await paymentsOn(bills), 'amount')).toEqual([0.2]);
    const paid = await act(batch, 'mark-paid', { date: '2026-03-06' });
    expect(paid).toMatchObject({ status: 'paid', paid_on: '2026-03-06' });
    expect(column(await paymentsOn(bills), 'amount')).toEqual([0.2, 90.1, 50, 200]);

    const log = await service.admin.list('events', { filter: { record_id: batch.id } });
    expect(column(log, 'summary').slice(0, 2)).toEqual([
      `Administrator recorded the payments of payment batch ${batch.batch_number}`,
      `Administrator undid the payments of payment batch ${batch.batch_number}`,
    ]);
  });

  it('names every bill that it cannot pay, and takes a bill once when two people try', async () => {
    const payee = await newPayee();
    const bills = [await newBill(null, 1), await newBill(payee, 2), await newBill(payee, 3)];
    await payByHand(bills[1], 2);

    const attempts = await Promise.all([tryBatch([bills[2]]), tryBatch([bills[2]])]);
    expect(column(attempts, 'status').sort()).toEqual([201, 409]);

    const batch = attempts.find(({ status }) => status === 201).body;
    const [first, second, third] = column(bills, 'bill_number');
    expect((await tryBatch(bills)).body.message).toBe(
      `There is no payee on ${first}. Nothing is outstanding on ${second}. ` +
        `${batch.batch_number} already pays ${third}`,
    );

    await act(batch, 'cancel');
    expect((await tryBatch([bills[2]])).status).toBe(201);
  });

  it('follows its bills until it is approved, and catches a change after it was viewed', async () => {
    const payee = await newPayee();
    const bills = [await newBill(payee, 100), await newBill(payee, 20), await newBill(payee, 3)];
    const batch = await newBatch(bills);

    await staff.create(`bills/${bills[0].id}/credit`, { amount: 40, ...MISTAKE });
    expect((await payByHand(bills[1], 20)).body.warnings).toEqual([
      `${batch.batch_number} no longer pays ${bills[1].bill_number}`,
    ]);
    await books.undo('bills', bills[2]);
    expect(await statusOf(batch, 'approve', { version: batch.version })).toBe(409);
    expect(await reread(batch)).toMatchObject({ total: 60, bill_count: 1 });

    const { version } = await review(batch);
    await staff.correct(`vendors/${payee.id}`, { banking_account_number: '999' });
    expect(await statusOf(batch, 'approve', { version })).toBe(409);

    await payByHand(bills[0], 60);
    expect((await reread(batch)).status).toBe('cancelled');
  });

  it('keeps anything else from paying its bills once its file may be at the bank', async () => {
    const payee = await newPayee();
    const bills = [await newBill(payee, 100), await newBill(payee, 7)];
    const [bill] = bills;
    const batch = await approved(bills);
    const expectRefusals = async () => {
      for (const { status, body } of [
        await payByHand(bill, 1),
        await staff.post(`bills/${bill.id}/credit`, { amount: 1, ...MISTAKE }),
        await staff.post(`bills/${bill.id}/void`, MISTAKE),
      ]) {
        expect([status, body.message]).toEqual([409, expect.stringContaining('gone to the bank')]);
      }
    };

    await expectRefusals();
    const moved = await staff.correct(pathOf(batch), { date: '2026-03-09' });
    expect(moved.status).toBe('awaiting_approval');
    await expectRefusals();

    const smaller = await act(batch, 'remove-bills', { bill_ids: [bill.id] });
    expect(smaller).toMatchObject({ status: 'awaiting_approval', total: 7 });
    expect(smaller.warnings.at(-1)).toContain('gone to the bank');
    const earlierFile = [expect.stringContaining(`${batch.batch_number} when it was approved`)];
    const second = await newBatch([bill]);
    expect(second.warnings).toEqual(earlierFile);
    await act(second, 'cancel');
    expect((await payByHand(bill, 100)).status).toBe(201);
    expect((await act(batch, 'cancel')).warnings).toEqual([smaller.warnings.at(-1)]);
    expect((await approved([bills[1]])).warnings).toEqual(earlierFile);
  });

  it("pays a landlord's rent less set-offs, through corrections and a voided run", async () => {
    const { property } = await books.newHome([], {
      bill_from: '2026-01-01',
      end_date: '2026-02-28',
    });
    const rentBills = () => service.admin.list('bills', { filter: { property_id: property.id } });
    const setRent = (monthly_rent) =>
      staff.put(`property-leases/${property.lease.id}`, { monthly_rent });
    await books.run('2026-01');
    await payByHand((await rentBills())[0], 4200);
    const run = await books.run('2026-02');
    const february = (await rentBills())[1];

    const batch = await newBatch([february]);
    await setRent(4000);
    expect((await act(batch, 'approve')).total).toBe(3800);
    const [advice] = await textOf(
      (await staff.download(pathOf(batch, 'remittance-advice'))).content,
    );
    expect(advice).toMatch(/Credit note .*−\$200.00 Overpaid on BILL-\d+: −\$200.00/);
    expect(advice).toContain('To be paid $3,800.00');

    expect((await setRent(3000)).status).toBe(409);
    const refusal = await staff.post(`rent-runs/${run.id}/void`, MISTAKE);
    expect(refusal.body.message).toContain(`Its bills are in ${batch.batch_number}`);

    await act(batch, 'mark-paid');
    await setRent(3900);
    const reopened = await act(batch, 'mark-unpaid', MISTAKE);
    expect(reopened).toMatchObject({ status: 'awaiting_approval', total: 3600 });

    await act(batch, 'cancel');
    const second = await newBatch([february]);
    await books.undo('rent-runs', run);
    expect((await reread(second)).status).toBe('cancelled');
  });

  it('pays joint landlords in one transfer, to the main one', async () => {
    const landlords = [{ contact_first_name: 'Mei', ...DBS }, { contact_first_name: 'Arjun' }];
    const lease = { start_date: '2026-01-01', end_date: '2026-02-28', monthly_rent: 3000 };
    const { property } = await homeWithRooms(service.admin, [], { landlords, lease });
    await books.run('2026-02');
    const bills = await service.admin.list('bills', { filter: { property_id: property.id } });

    expect(await csvOf(await approved(bills))).toMatchObject([
      { Payee: 'Mei', Amount: '6000.00', Purpose: 'RENT' },
    ]);
  });

  it('leaves out a payment that was voided by itself, when it is undone or advised', async () => {
    const [air, gas] = [await newPayee(), await newPayee({ contact_first_name: 'City Gas' })];
    const bills = [await newBill(air, 10), await newBill(gas, 20)];
    const batch = await act(await approved(bills), 'mark-paid');
    const adviceOf = (query = '') => staff.download(pathOf(batch, `remittance-advice${query}`));

    const pages = await textOf((await adviceOf()).content);
    expect(pages).toEqual([
      expect.stringMatching(/Cool Air .*account ending 5678 .*Paid \$10.00/),
      expect.stringMatching(/City Gas .*Paid \$20.00/),
    ]);
    expect(await textOf((await adviceOf(`?payee_id=${gas.id}`)).content)).toHaveLength(1);

    await books.undo('payments', (await paymentsOn([bills[1]]))[0]);
    expect((await adviceOf(`?payee_id=${gas.id}`)).status).toBe(404);
    await approved([bills[1]]);
    expect(await act(batch, 'mark-unpaid', MISTAKE)).toMatchObject({ total: 10 });
  });
});

describe("a payee's bank details", () => {
  it('are flagged at a first transfer, and when they changed since the last', async () => {
    const payee = await newPayee();
    const flagNow = async () => {
      const batch = await newBatch([await newBill(payee, 5)]);
      return { batch, ...(await review(batch)).transfers[0] };
    };
    const setNumber = (banking_account_number) =>
      staff.correct(`vendors/${payee.id}`, { banking_account_number });

    expect((await flagNow()).flag).toBe('first_transfer');
    await payByHand(await newBill(payee, 1), 1);
    expect((await flagNow()).flag).toBeNull();

    await setNumber('555666777');
    // This payment was made before the change, although it is entered afterwards.
    await payByHand(await newBill(payee, 2), 2);
    const changed = await flagNow();
    expect(changed).toMatchObject({ flag: 'details_changed', previous: DBS });

    const [seen] = (await review(changed.batch, await service.signInAs('viewer'))).transfers;
    expect([seen.banking_account_number, seen.previous.banking_account_number]).toEqual([
      '*****6777',
      '********67-8',
    ]);

    await act(await act(changed.batch, 'approve'), 'mark-paid');
    expect((await flagNow()).flag).toBeNull();
  });

  it('are flagged when they changed since the approval, even at a first transfer', async () => {
    const [air, gas] = [await newPayee(), await newPayee({ contact_first_name: 'City Gas' })];
    const batch = await approved([await newBill(air, 5), await newBill(gas, 5)]);
    await staff.correct(`vendors/${air.id}`, { personal_email: 'cool@example.com' });
    await staff.correct(`vendors/${gas.id}`, { banking_account_number: '555' });
    await staff.correct(`vendors/${gas.id}`, { banking_account_number: '666' });

    expect((await review(batch)).transfers).toMatchObject([
      { flag: 'first_transfer', previous: null },
      { flag: 'changed_since_approval', banking_account_number: '666', previous: DBS },
    ]);
    await act(batch, 'approve');
    expect((await review(batch)).transfers[1].flag).toBe('first_transfer');
  });

  it.each([
    ['UOB', 'UOVBSGSGXXX'],
    ['United Overseas Bank Ltd', 'UOVBSGSGXXX'],
    ['UOB Malaysia', null],
  ])('at %s have the code %s', async (banking_bank_name, code) => {
    const batch = await newBatch([await newBill(await newPayee({ banking_bank_name }), 5)]);
    expect((await review(batch)).transfers[0].banking_bic).toBe(code);
  });

  it('need approval again after an edit or a revert, and stay out of the log', async () => {
    const payee = await staff.create('landlords', { contact_first_name: 'Cool Air', ...DBS });
    const batch = await approved([await newBill(payee, 5)]);
    const path = `landlords/${payee.id}`;
    const expectApprovalNeeded = async (number) => {
      expect((await fileOf(batch, 'format=csv')).status).toBe(409);
      expect(await statusOf(batch, 'mark-paid')).toBe(409);
      expect((await act(batch, 'approve')).warnings).toEqual([
        expect.stringContaining('earlier file'),
      ]);
      expect(column(await csvOf(batch), 'Account number')).toEqual([number]);
    };

    await staff.correct(path, { personal_email: 'air@example.com' });
    const rows = [
      'contact_first_name,personal_email,banking_account_number',
      'Cool Air,air@example.com,77',
    ];
    expect((await importFile(staff, 'landlords', rows)).body).toMatchObject({
      created: 0,
      errors: [expect.objectContaining({ column: 'banking_account_number' })],
    });
    expect((await service.admin.delete(path)).status).toBe(409);
    expect(column(await csvOf(batch), 'Account number')).toEqual([DBS.banking_account_number]);

    await staff.correct(path, { banking_account_number: '0099887766' });
    await expectApprovalNeeded('0099887766');

    const history = await staff.read(`${path}/history`);
    const edit = history.find(
      ({ changes, revertible }) => revertible && changes[0].after === '0099887766',
    );
    await staff.create(`${path}/history/${edit.id}/revert`);
    await expectApprovalNeeded(DBS.banking_account_number);

    expect((await service.admin.post(`${path}/erase`)).status).toBe(409);
    await act(batch, 'mark-paid');
    await staff.correct(path, { banking_account_number: '111' });
    expect(column(await csvOf(batch), 'Account number')).toEqual([DBS.banking_account_number]);

    await service.admin.create(`${path}/erase`);
    expect((await fileOf(batch, 'format=csv')).status).toBe(409);
    expect((await act(batch, 'mark-unpaid', MISTAKE)).status).toBe('awaiting_approval');

    const events = await service.db.selectFrom('events').select(['data', 'receipt']).execute();
    expect(JSON.stringify(events)).not.toMatch(/0099887766|234567-8/);
  });

  it("never send a new bank's account number to the old bank's code", async () => {
    const payee = await newPayee({ banking_bank_name: 'HSBC', banking_bic: 'HSBCSGS2' });
    const moved = await staff.correct(`vendors/${payee.id}`, {
      banking_bank_name: 'Maybank Singapore',
      banking_account_number: '04011234567',
    });
    expect(moved.warnings).toEqual([expect.stringContaining('keeps the earlier bank code')]);

    const batch = await approved([await newBill(payee, 5)]);
    const { status, body } = await staff.get(pathOf(batch, 'file?format=xlsx'));
    expect([status, body.message]).toEqual([409, expect.stringContaining("not the named bank's")]);

    await staff.correct(`vendors/${payee.id}`, { banking_bic: 'MBBESGS2' });
    expect(column(await csvOf(await act(batch, 'approve')), 'BIC')).toEqual(['MBBESGS2XXX']);
  });
});

describe("a batch's file", () => {
  it.each(['=陈', '+Plus', '-Dash', '@Home'])(
    'has the name %s as text, or is refused',
    async (name) => {
      const number = '00123456789012345678';
      const payee = await newPayee({ contact_first_name: name, banking_account_number: number });
      const batch = await approved([await newBill(payee, 12.3)]);

      const book = xlsx.read((await fileOf(batch, 'format=xlsx')).content);
      expect(xlsx.utils.sheet_to_json(book.Sheets[batch.batch_number])).toMatchObject([
        { 'Account name': name, 'Account number': number, BIC: 'DBSSSGSGXXX', Amount: 12.3 },
      ]);
      const { status, body } = await staff.get(pathOf(batch, 'file?format=csv'));
      expect([status, body.message]).toEqual([
        409,
        expect.stringContaining(
          `${name} (${payee.contact_id}): A CSV cannot hold a name that starts with ${name[0]}`,
        ),
      ]);
    },
  );

  it('is a CSV with each name and number as it was entered', async () => {
    const name = `陈, "Muñoz" ${'A'.repeat(180)}`;
    const payee = await newPayee({
      banking_account_name: name,
      banking_account_number: '00 12-3X',
    });
    const batch = await approved([await newBill(payee, 5, { reference: '=1+1' })]);

    expect(await csvOf(batch)).toMatchObject([
      {
        'Account name': name,
        'Account number': '00 12-3X',
        Details: `1 bill, see remittance advice ${batch.batch_number}`,
      },
    ]);
    expect((await fileOf(batch, 'format=pdf')).status).toBe(400);
  });

  it('is refused with all of its problems, which show before approval', async () => {
    const payees = [
      await newPayee({ banking_account_number: null }),
      await newPayee({ banking_bank_name: 'DBS Hong Kong', banking_account_name: 'Muñoz' }),
      await newPayee({ banking_account_number: '123 (joint)', banking_bic: 'hsbcsgsg' }),
      await newPayee({ banking_account_name: 'A'.repeat(141), banking_account_number: 'GB12' }),
    ];
    const bills = await Promise.all(payees.map((payee) => newBill(payee, 5)));
    const batch = await newBatch(bills);

    const { problems } = await review(batch);
    expect(
      problems.map(({ scope, id, message }) => [scope, id, message.split(': ').at(-1)]),
    ).toEqual([
      ['all', payees[0].id, 'The account number is missing'],
      ['uob', payees[1].id, 'The bank code (BIC) is missing'],
      ['uob', payees[1].id, expect.stringContaining('plain English letters')],
      ['all', payees[2].id, 'The account number has characters that cannot be sent'],
      ['all', payees[2].id, "The bank code (BIC) is not the named bank's"],
      ['uob', payees[3].id, 'The account number may have only digits, spaces and hyphens'],
      ['uob', payees[3].id, 'The account name has more than 140 characters'],
      ['uob', null, expect.stringContaining('in Bank Accounts')],
      ['uob', null, expect.stringContaining('in Settings')],
    ]);

    await act(batch, 'approve');
    expect((await fileOf(batch, 'format=xlsx')).status).toBe(409);
    const { status, body } = await staff.get(pathOf(batch, 'file?format=uob'));
    expect([status, body.message]).toEqual([
      409,
      ['The file cannot be made', ...column(problems, 'message')].join('. '),
    ]);
  });

  it("is UOB's upload file, with a name of its own, for GIRO or FAST", async () => {
    await service.admin.correct('settings', { operator_name: 'Example Coliving' });
    const { id: bank_account_id } = await service.admin.create('money-accounts', {
      name: 'UOB current',
      banking_account_number: '101-332-007-5',
    });
    const payee = await newPayee({ banking_bank_name: 'HSBC', banking_bic: 'hsbc sgsg' });
    const bills = [await newBill(payee, 200_000, { category: 'rent', reference: 'Mar 26' })];
    const first = await approved(bills, { bank_account_id });
    const second = await approved([await newBill(payee, 200_000.01)]);

    const { headers, content } = await fileOf(first, 'format=uob&service=fast');
    const [header, payment] = content.toString().split('\r\n');
    const created = first.approved_on.replaceAll('-', '');
    expect(header.split(/ +/).slice(1)).toEqual([
      ...['I', 'UOVBSGSGXXXSGD1013320075', 'Example', 'Coliving'],
      ...[`${created}20260305`, first.batch_number, ''],
    ]);
    expect(payment.split(/  +/)).toEqual([
      ...['2HSBCSGSGXXX0012345678', 'Cool Air'],
      ...[`SGD000000000020000000${first.batch_number}-${payee.contact_id}`, 'RENTMar 26', ''],
    ]);
    expect(headers.get('content-disposition')).toContain(`${header.slice(1, 11)}.txt`);

    expect((await fileOf(second, 'format=uob&service=fast')).status).toBe(409);
    const byGiro = (await fileOf(second, 'format=uob')).content.toString();
    expect(Number(byGiro.slice(9, 11))).toBe(Number(header.slice(9, 11)) + 1);

    await act(first, 'mark-paid');
    expect(column(await paymentsOn(bills), 'bank_account_id')).toEqual([bank_account_id]);

    const account = await staff.correct(`money-accounts/${bank_account_id}`, {
      banking_account_number: '1013320076',
    });
    expect(account.warnings).toContainEqual(
      expect.stringContaining(`${second.batch_number} needs approval again`),
    );
    expect((await fileOf(second, 'format=uob')).status).toBe(409);
    expect((await reread(first)).status).toBe('paid');
  });
});

it('leaves tables that agree with the log', async () => {
  expect((await service.verify()).differences).toEqual([]);
});

it('pays and undoes the largest batch in a closed month, and refuses a larger', async () => {
  const payee = await newPayee();
  const amounts = Array.from({ length: MAX_BATCH_BILLS + 1 }, (_, index) => 1000 + index);
  const bills = await Promise.all(amounts.map((amount) => newBill(payee, amount)));
  expect((await tryBatch(bills)).body.errors).toEqual({
    bill_ids: `Bills can have at most ${MAX_BATCH_BILLS} entries`,
  });

  const batch = await approved(bills.slice(1));
  const bank = bankOf(service);
  const { lines } = await bank.imported([['05/03/2026', 'BULK', -batch.total]], 'UOB current');
  await service.admin.create('months/2026-03/close');
  const matched = await bank.act(lines[0], 'match', { parts: [{ payment_batch_id: batch.id }] });
  expect(matched.body).toMatchObject({ status: 'matched' });

  await service.admin.create('months/2026-04/close');
  expect(await act(batch, 'mark-unpaid', { reason: '错'.repeat(100) })).toMatchObject({
    status: 'approved',
    warnings: expect.arrayContaining([expect.stringContaining('in May 2026')]),
  });
}, 120_000);
