import { booksOf, column } from '../../../../test/books.js';
import { textOf } from '../../../../test/pdf.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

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
