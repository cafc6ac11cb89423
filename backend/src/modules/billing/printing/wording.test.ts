import { bankOf } from '../../../../test/bank.js';
import { booksOf, column } from '../../../../test/books.js';
import { textOf } from '../../../../test/pdf.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);
const bank = bankOf(service);

async function print(path) {
  const { content } = await service.admin.download(`${path}/pdf`);
  return (await textOf(content)).join(' ');
}

const charge = (tenancy, amount) =>
  service.admin.create('invoices', {
    tenancy_id: tenancy.id,
    date: '2026-01-02',
    lines: [{ description: 'A new door', amount }],
  });

it('tells money paid in advance from a write-off, though both are adjustments', async () => {
  const tenancy = await books.letRoom();
  const advance = await books.act(tenancy, 'opening-balance', { amount: -300 });
  const invoice = await charge(tenancy, 1000);

  const text = await print(`invoices/${invoice.id}`);
  expect(text).toContain(`Paid in advance 01 Jan 2026, ${advance.adjustment_number} −$300.00`);
  expect(text).not.toMatch(/Written off|whole account/);

  await books.act(tenancy, 'write-off', { reason: 'Gone abroad', date: '2026-02-01' });
  const { allocations } = await service.admin.read(`invoices/${invoice.id}`);
  expect(column(allocations, 'kind')).toEqual(['opening_balance', 'write_off']);
  expect(await print(`invoices/${invoice.id}`)).toMatch(/Written off 01 Feb 2026, \S+ −\$700.00/);
});

it('says that the bank returned a receipt, and counts that in the month of the return', async () => {
  const tenancy = await books.letRoom();
  await charge(tenancy, 1230);
  const { lines } = await bank.imported([
    ['30/03/2026', `FAST ${tenancy.payment_reference}`, 1230],
    ['01/04/2026', `RETURN FAST ${tenancy.payment_reference}`, -1230],
  ]);
  await bank.accept(lines[1]);

  const receipt = await print(`receipts/${lines[0].matches[0].id}`);
  expect(receipt).toMatch(/Amount returned \$1,230.00 .*Returned by the bank on 01 Apr 2026/);
  expect(receipt).not.toMatch(/void/i);
  expect(await print(`tenancies/${tenancy.id}/statement`)).toMatch(
    /01 Apr 2026 Returned by the bank .* Balance owed \$1,230.00/,
  );

  for (const [month, collected] of Object.entries({ '2026-03': 1230, '2026-04': -1230 })) {
    const read = (path) => service.admin.read(`${path}?month=${month}`);
    const roll = await read('reports/rent-roll');

    expect(await read('reports/collected')).toMatchObject([{ collected }]);
    expect((await read('overviews/financial')).months.at(-1)).toMatchObject({ collected });
    expect(roll.find((row) => row.tenancy_id === tenancy.id).received).toBe(collected);
  }
});
