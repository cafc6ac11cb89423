import { bankOf } from '../../../test/bank.js';
import { booksOf, column } from '../../../test/books.js';
import { useService } from '../../../test/service.js';

const service = useService();
const books = booksOf(service);

const { act, reread, imported } = bankOf(service);

async function owingTenant(contact_first_name, contact_last_name?) {
  const tenancy = await books.letRoom({ tenants: [{ contact_first_name, contact_last_name }] });
  await books.run('2026-03');
  return tenancy;
}

describe('matching', () => {
  it('records a receipt by reference or invoice number, and never by the amount alone', async () => {
    const tenancy = await owingTenant('Farid');
    const [, , march] = await books.invoicesOf(tenancy);

    const statement = await imported([
      ['02/03/2026', `PayNow ${march.invoice_number.toLowerCase().replace('-', ' ')}`, 1200],
      ['03/03/2026', `rent ${tenancy.payment_reference.toLowerCase()}`, 700],
      ['04/03/2026', 'rent 2026', 1200],
      ['05/03/2026', `refund ${tenancy.payment_reference}`, -50],
    ]);

    expect(statement.matched).toBe(2);
    expect(column(statement.lines, 'status')).toEqual([
      'matched',
      'matched',
      'unmatched',
      'unmatched',
    ]);
    expect(statement.lines[0].matches).toMatchObject([{ name: 'Farid', amount: 1200 }]);
    expect(column(await books.invoicesOf(tenancy), 'outstanding')).toEqual([500, 1200, 0]);
  });

  it('links a receipt that was entered by hand, once, and keeps the receipt when unmatched', async () => {
    const tenancy = await owingTenant('Grace');
    const byHand = await books.receive(tenancy, 500, { date: '2026-03-10' });
    const transfer = ['12/03/2026', tenancy.payment_reference, 500];

    const { lines } = await imported([transfer, transfer]);
    expect(lines.map(({ matches }) => matches[0].is_made)).toEqual([false, true]);
    expect(lines[0].matches[0].id).toBe(byHand.id);
    expect((await books.reread(tenancy)).balance).toBe(2600);

    for (const line of lines) await act(line, 'unmatch');
    expect(column(await books.receiptsOf(tenancy), 'status')).toEqual(['posted', 'void']);
  });

  it('offers a receipt with a distant date as a candidate, until a line is linked to it', async () => {
    const tenancy = await owingTenant('Gopal');
    const byHand = await books.receive(tenancy, 431, { date: '2026-03-01' });
    await books.undo('receipts', await books.receive(tenancy, 431, { date: '2026-03-20' }));
    const transfers = [431, 431, -431].map((amount) => ['20/03/2026', 'Cheque', amount]);
    const { lines } = await imported(transfers);
    const offered = (line) => service.admin.read(`bank-lines/${line.id}/candidates`);

    expect(await offered(lines[0])).toMatchObject([{ id: byHand.id, name: 'Gopal', amount: 431 }]);
    expect(await offered(lines[2])).toEqual([]);

    await act(lines[0], 'match', { parts: [{ receipt_id: byHand.id }] });
    expect(await offered(lines[1])).toEqual([]);
    expect((await books.reread(tenancy)).balance).toBe(3169);
  });

  it('suggests, but does not match, by a name or by a payer who was matched before', async () => {
    const tenancy = await owingTenant('Zoë', 'Quek');
    const { lines } = await imported([
      ['01/03/2026', 'From: QUEK ZOE OTHR rent', 1200],
      ['02/03/2026', 'From: QUEK BOON HOCK OTHR for my daughter', 100],
      ['03/03/2026', 'From: QUEK BOON HOCK OTHR the rest', 200],
    ]);
    expect(column(lines, 'status')).toEqual(['suggested', 'unmatched', 'unmatched']);
    expect(lines[0].suggestions).toMatchObject([{ id: tenancy.id, reason: 'name', owed: 3600 }]);

    await act(lines[1], 'match', { parts: [{ tenancy_id: tenancy.id }] });
    expect(await reread(lines[2])).toMatchObject({
      status: 'suggested',
      suggestions: [{ id: tenancy.id, reason: 'earlier_match', owed: 3500 }],
    });
  });

  it('suggests nobody for words that have paid for over 20 tenancies', async () => {
    const rows = Array.from({ length: 22 }, (_, n) => ['04/03/2026', 'QUICKCHEQUE BOX', 10 + n]);
    const { lines } = await imported(rows);
    const matchNext = async (n) => {
      const tenancy = await owingTenant(`Tenant ${n}`);
      await act(lines[n], 'match', { parts: [{ tenancy_id: tenancy.id }] });
    };

    for (let n = 0; n < 20; n++) await matchNext(n);
    expect((await reread(lines[21])).suggestions).toHaveLength(20);

    await matchNext(20);
    expect(await reread(lines[21])).toMatchObject({ status: 'unmatched', suggestions: [] });
  });

  it('splits a line, and reopens it when one of its receipts is voided', async () => {
    const [one, other] = [await owingTenant('Hana'), await owingTenant('Ivan')];
    const text = `${one.payment_reference} ${other.payment_reference}`;
    const [line] = (await imported([['01/03/2026', text, 2000]])).lines;
    const split = (amount) =>
      act(line, 'match', {
        parts: [
          { tenancy_id: one.id, amount: 1200 },
          { tenancy_id: other.id, amount },
        ],
      });

    expect(column(line.suggestions, 'reason')).toEqual(['reference', 'reference']);
    expect((await split(900)).body.errors).toEqual({
      'parts.1.amount': 'Only $800.00 of this line is left to match',
    });
    const { body } = await split(800);
    expect([body.status, ...column(body.matches, 'amount')]).toEqual(['matched', 1200, 800]);

    await books.undo('receipts', body.matches[1]);
    expect(await reread(line)).toMatchObject({ status: 'suggested', unmatched: 800 });
  });

  it('pays a bill with money out, and ignores a line until that is undone', async () => {
    const { property } = await books.newHome([], { bill_from: '2026-03-01' });
    await books.run('2026-03');
    const [rent, fee] = (
      await imported([
        ['01/03/2026', 'To TAN MEI LING', -4200],
        ['02/03/2026', 'Fee', -5],
      ])
    ).lines;

    expect(rent.suggestions[0].bill_date).toBe('2026-03-01');
    await act(rent, 'match', { parts: [{ bill_id: rent.suggestions[0].id }] });
    expect(await books.accountsOf(property)).toEqual({ rent_cost: 4200, bank: -4200 });

    expect((await act(fee, 'ignore', { reason: 'Bank charge' })).body.status).toBe('ignored');
    expect((await act(fee, 'unmatch')).body.status).toBe('unmatched');
    expect((await service.verify()).differences).toEqual([]);
  });
});
