import { bankOf } from '../../../test/bank.js';
import { booksOf, column } from '../../../test/books.js';
import { aProperty, named } from '../../../test/examples.js';
import { useService } from '../../../test/service.js';

const service = useService();
const books = booksOf(service);
const { act, reread, imported, accept, acceptOther } = bankOf(service);

const create = (path, body?) => service.admin.create(path, body);
const linesOf = async (...rows) => (await imported(rows, 'Main')).lines;
const undo = (line) => create(`bank-lines/${line.id}/unmatch`);
const match = (line, part) => act(line, 'match', { parts: [part] });

beforeAll(() => linesOf(['01/01/2026', 'First', 1]));

describe('a batch', () => {
  /** An approved batch of 5 March, with each payee's amounts as their bills. */
  async function approvedBatch(amountsByName) {
    const { property } = await books.newHome([]);
    const [bills, payees] = [[], []];
    for (const [name, amounts] of Object.entries(amountsByName)) {
      const payee = await create('vendors', named(name, 'Works'));
      const repair = { property_id: property.id, category: 'repair', date: '2026-03-01' };
      payees.push(payee);
      for (const amount of amounts) {
        bills.push(await create('bills', { ...repair, amount, payee_id: payee.id }));
      }
    }
    const batch = await create('payment-batches', {
      bill_ids: column(bills, 'id'),
      date: '2026-03-05',
    });
    await create(`payment-batches/${batch.id}/approve`);

    /** The batch's status, and what has left the bank for its bills. */
    const standing = async () => [
      (await service.admin.read(`payment-batches/${batch.id}`)).status,
      (await books.accountsOf(property)).bank ?? 0,
    ];

    /** The amounts of the payments that count, for each bill. */
    const paid = () =>
      Promise.all(
        bills.map(async ({ id }) => {
          const payments = await service.admin.list('payments', { filter: { bill_id: id } });
          return column(
            payments.filter(({ voided_on }) => !voided_on),
            'amount',
          );
        }),
      );
    return { batch, bills, payees, standing, paid };
  }

  it('is paid once by its one line, also after that is undone and matched again', async () => {
    const { batch, standing, paid } = await approvedBatch({ Alder: [100, 11], Birch: [200] });
    const [line, repeat, late] = await linesOf(
      ['06/03/2026', 'BULK GIRO', -311],
      ['06/03/2026', `BULK ${batch.batch_number.replace('-', ' ')}`, -311],
      ['26/03/2026', 'BULK GIRO', -311],
    );
    expect(column([line, repeat, late], 'status')).toEqual(['suggested', 'suggested', 'unmatched']);
    expect(await standing()).toEqual(['approved', 0]);

    const { matches } = await acceptOther(line);
    expect(column(matches, 'amount')).toEqual([100, 11, 200]);
    expect(await service.admin.read(`payments/${matches[0].id}`)).toMatchObject({
      date: '2026-03-06',
    });
    expect((await match(repeat, { payment_batch_id: batch.id })).status).toBe(409);
    expect(await standing()).toEqual(['paid', -311]);

    await undo(line);
    expect(await standing()).toEqual(['approved', 0]);

    await acceptOther(line);
    expect((await service.admin.post(`payment-batches/${batch.id}/mark-paid`)).status).toBe(409);
    expect(await standing()).toEqual(['paid', -311]);
    expect(await paid()).toEqual([[100], [11], [200]]);
  });

  it('is only linked if it was marked paid, and reopens its line when it is marked unpaid', async () => {
    const { batch, standing, paid } = await approvedBatch({ Cedar: [120], Damson: [220] });
    await create(`payment-batches/${batch.id}/mark-paid`);
    const [line] = await linesOf(['05/03/2026', batch.batch_number, -340]);

    expect(column((await acceptOther(line)).matches, 'is_made')).toEqual([false, false]);
    await undo(line);
    expect(await standing()).toEqual(['paid', -340]);

    await acceptOther(line);
    expect(await paid()).toEqual([[120], [220]]);
    await create(`payment-batches/${batch.id}/mark-unpaid`, { reason: 'The wrong batch' });
    expect(await reread(line)).toMatchObject({ unmatched: 340, matches: [] });
  });

  it('takes a line for each payee, and stays paid until the last is undone', async () => {
    const { standing, paid } = await approvedBatch({ Elm: [130, 13], Fir: [143] });
    const [elm, fir] = await linesOf(
      ['05/03/2026', 'To ELM WORKS', -143],
      ['05/03/2026', 'To FIR WORKS', -143],
    );
    expect(fir).toMatchObject({ suggestions: [], other_suggestions: [{ name: 'Fir Works' }] });

    expect(column((await acceptOther(elm)).matches, 'amount')).toEqual([130, 13]);
    expect((await accept(fir)).status).toBe('matched');
    expect(await standing()).toEqual(['paid', -286]);

    await undo(elm);
    expect(await standing()).toEqual(['paid', -286]);
    await acceptOther(elm);
    expect(await paid()).toEqual([[130], [13], [143]]);

    await undo(elm);
    await undo(fir);
    expect(await standing()).toEqual(['approved', 0]);

    await acceptOther(fir);
    await acceptOther(elm);
    expect(await standing()).toEqual(['paid', -286]);
    expect(await paid()).toEqual([[130], [13], [143]]);
  });

  it("stays paid without its payees' lines if it was marked paid, on whichever account", async () => {
    const { batch, standing, paid } = await approvedBatch({ Kauri: [170, 17], Larch: [270] });
    await create(`payment-batches/${batch.id}/mark-paid`);
    const rows = [-187, -270].map((amount) => ['05/03/2026', 'FAST', amount]);
    const { lines } = await imported(rows, 'Second');
    const onSecond = async () =>
      (await service.admin.read('money-accounts/balances?month=2026-03')).find(
        ({ name }) => name === 'Second',
      )?.balance ?? 0;

    for (const line of lines) await match(line, { payment_batch_id: batch.id });
    expect(await onSecond()).toBe(-457);

    for (const line of lines) await undo(line);
    expect(await onSecond()).toBe(0);
    expect(await standing()).toEqual(['paid', -457]);
    expect(await paid()).toEqual([[170], [17], [270]]);
  });

  it('asks for the payee where the amount does not tell, and pays nothing for a wrong amount', async () => {
    const { batch, bills, payees, standing } = await approvedBatch({ Gum: [150], Holly: [150] });
    const [line, wrong] = await linesOf(['05/03/2026', 'FAST', -150], ['05/03/2026', 'FAST', -151]);
    const part = { payment_batch_id: batch.id };

    expect((await match(line, part)).body.errors).toEqual({
      'parts.0.payee_id': `${batch.batch_number} pays $150.00 to several payees. Choose the payee`,
    });
    expect((await match(wrong, part)).status).toBe(409);
    expect((await match(line, { bill_id: bills[0].id })).status).toBe(409);
    expect(await standing()).toEqual(['approved', 0]);

    const { body } = await match(line, { ...part, payee_id: payees[1].id });
    expect(body.matches).toMatchObject([{ name: 'Holly Works', batch_number: batch.batch_number }]);
  });

  it("has one payee's transfer returned, and that undone", async () => {
    const { standing } = await approvedBatch({ Ivy: [160, 16], Juniper: [260] });
    const [paid, back] = await linesOf(
      ['05/03/2026', 'BULK', -436],
      ['07/03/2026', 'RETURNED IVY WORKS', 176],
    );
    await acceptOther(paid);

    expect(column((await acceptOther(back)).matches, 'is_return')).toEqual([true, true]);
    expect(await standing()).toEqual(['paid', -260]);
    expect((await act(paid, 'unmatch')).status).toBe(409);

    await undo(back);
    expect(await standing()).toEqual(['paid', -436]);
  });
});

describe('money from a landlord', () => {
  async function handedBack(name) {
    const lease = {
      ...{ start_date: '2025-01-01', end_date: '2026-12-31', bill_from: '2026-12-01' },
      ...{ monthly_rent: 4200, security_deposit: 8400, deposit_paid_date: '2024-12-20' },
    };
    const property = await create(
      'properties',
      aProperty({ lease, landlords: [named(name, 'Koh')] }),
    );
    const deductions = [{ description: 'Painting', amount: 650 }];
    await create(`property-leases/${property.lease.id}/hand-back`, {
      date: '2026-06-30',
      deductions,
    });

    const [debt] = await service.admin.list('landlord-debts', {
      filter: { property_id: property.id },
    });
    const owed = async () => (await books.accountsOf(property)).due_from_landlords ?? 0;
    return { debt, owed };
  }

  it('is suggested by name, takes no more than is owed, and can be undone', async () => {
    const { owed } = await handedBack('Lavinia');
    const [line, unnamed] = await linesOf(
      ['10/07/2026', 'From KOH LAVINIA', 7800],
      ['10/07/2026', 'Transfer', 7750],
    );
    expect(line.other_suggestions).toMatchObject([
      { name: 'Lavinia Koh', amount: 7750, is_likely: false },
    ]);
    expect(unnamed.status).toBe('unmatched');

    expect(await acceptOther(line)).toMatchObject({
      unmatched: 50,
      matches: [
        { resource: 'landlord-receipts', name: 'Lavinia Koh', amount: 7750, is_made: true },
      ],
    });
    expect(await owed()).toBe(0);
    await undo(line);
    expect(await owed()).toBe(7750);
  });

  it('is linked if it was entered by hand, and can be returned or voided', async () => {
    const { debt, owed } = await handedBack('Marisol');
    const byHand = { debt_id: debt.id, date: '2026-07-09', amount: 3000 };
    const receipt = await create('landlord-receipts', byHand);
    const [line, back] = await linesOf(
      ['10/07/2026', 'From MARISOL KOH', 3000],
      ['12/07/2026', 'Cheque returned', -3000],
    );
    expect(column(line.other_suggestions, 'reason')).toEqual(['landlord_receipt', 'landlord_debt']);

    const { body } = await match(line, { landlord_debt_id: debt.id });
    expect(body.matches).toMatchObject([{ id: receipt.id, is_made: false }]);
    expect(await owed()).toBe(4750);

    await accept(back);
    expect(await owed()).toBe(7750);
    await undo(back);
    await books.undo('landlord-receipts', receipt);
    expect((await reread(line)).unmatched).toBe(3000);
    expect((await service.verify()).differences).toEqual([]);
  });
});
