import { jest } from '@jest/globals';
import PDFDocument from 'pdfkit';
import { bankOf } from '../../../../test/bank.js';
import { booksOf, column } from '../../../../test/books.js';
import { qrCodeIn, textOf } from '../../../../test/pdf.js';
import { aPng } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);
const bank = bankOf(service);

const OPERATOR = {
  operator_name: 'Example Co-Living Pte Ltd',
  operator_address: '1 Example Street, #05-01, Singapore 018989',
  operator_uen: '202699999E',
  paynow_proxy: '202699999E',
  logo: `data:image/png;base64,${aPng().toString('base64')}`,
};

beforeEach(() => service.admin.correct('settings', OPERATOR));

async function print(path) {
  const { status, headers, content } = await service.admin.download(`${path}/pdf`);
  expect([status, headers.get('content-type')]).toEqual([200, 'application/pdf']);

  const pages = await textOf(content);
  return { headers, content, pages, text: pages.join(' '), scan: () => qrCodeIn(content) };
}

const printedText = async (path) => (await print(path)).text;

const charge = (tenancy, ...lines) =>
  service.admin.create('invoices', { tenancy_id: tenancy.id, date: '2026-01-02', lines });

const REPAIR = { description: 'A new door <b>& lock</b>', amount: 1450 };

it('prints an invoice whose QR code asks for what is outstanding, with the reference', async () => {
  const tenants = [{ contact_first_name: 'முருகன்', contact_last_name: '陈美玲' }];
  const tenancy = await books.letRoom({ tenants });
  const invoice = await charge(tenancy, REPAIR);
  await service.admin.create(`invoices/${invoice.id}/credit`, { amount: 50, reason: 'Goodwill' });
  const receipt = await books.receive(tenancy, 399.5);

  const { headers, content, text, scan } = await print(`invoices/${invoice.invoice_number}`);

  expect(headers.get('content-disposition')).toContain(`${invoice.invoice_number}.pdf`);
  expect(content.includes('/Subtype /Image')).toBe(true);
  expect(text).toContain(`${OPERATOR.operator_address} UEN 202699999E`);
  expect(text).toContain('முருகன் 陈美玲');
  expect(text).toContain('A new door <b>& lock</b> $1,450.00');
  expect(text).toContain('Goodwill −$50.00');
  expect(text).toContain(`${receipt.receipt_number} −$399.50 Outstanding $1,000.50`);

  const code = await scan();
  expect(code).toContain('SG.PAYNOW010120210202699999E');
  expect(code).toContain('54071000.505802SG');
  expect(code).toContain(`0108${tenancy.payment_reference}6304`);
});

it('renders PDFs off the main thread', async () => {
  const addPage = jest.spyOn(PDFDocument.prototype, 'addPage');

  const { text } = await print(`tenancies/${(await books.letRoom()).id}/statement`);

  expect(text).toContain('Statement');
  expect(addPage).not.toHaveBeenCalled();
});

it('gives a viewer, whose data is masked, the same logo and QR code', async () => {
  await service.admin.correct('settings', { paynow_proxy: '+6591234567' });
  const path = `invoices/${(await charge(await books.letRoom(), REPAIR)).id}`;

  const { content } = await (await service.signInAs('viewer')).download(`${path}/pdf`);

  expect(content.includes('/Subtype /Image')).toBe(true);
  expect(await qrCodeIn(content)).toContain('+6591234567');
  expect(await qrCodeIn(content)).toBe(await (await print(path)).scan());
});

it('says how to pay, without a code, when there is no PayNow proxy', async () => {
  await service.admin.correct('settings', { paynow_proxy: null, logo: null });
  const tenancy = await books.letRoom();

  const { text, scan } = await print(`invoices/${(await charge(tenancy, REPAIR)).id}`);

  expect(text).toContain(`HOW TO PAY $1,450.00 Reference ${tenancy.payment_reference}`);
  expect(await scan()).toBeUndefined();
});

it('stamps every page of a void invoice, and asks for no money', async () => {
  const invoice = await charge(await books.letRoom(), ...Array(40).fill(REPAIR));
  await books.undo('invoices', invoice);

  const { pages, text, scan } = await print(`invoices/${invoice.id}`);

  expect(pages.map((page) => page.includes('VOID'))).toEqual([true, true]);
  expect(text).toMatch(/Voided −\$58,000.00 Outstanding \$0.00 Voided on .* A mistake/);
  expect(await scan()).toBeUndefined();
});

it('prints a receipt with what it paid, and what is left as credit', async () => {
  const tenancy = await books.letRoom();
  const { invoice_number } = await charge(tenancy, REPAIR);

  const { text } = await print(`receipts/${(await books.receive(tenancy, 1500)).id}`);

  expect(text).toContain(`Invoice ${invoice_number} ${REPAIR.description} 02 Jan 2026 $1,450.00`);
  expect(text).toContain('Credit for your next invoice $50.00 Received $1,500.00');
});

it('prints a statement, with a QR code for the balance', async () => {
  const tenancy = await books.letRoom();
  await charge(tenancy, REPAIR);
  await books.receive(tenancy, 1000);

  const { text, scan } = await print(`tenancies/${tenancy.id}/statement`);

  expect(text).toContain('$1,000.00 $450.00 Balance owed $450.00');
  expect(await scan()).toContain('5406450.005802SG');
});

it('prints a settlement, from the deposit to the refund', async () => {
  const deposit = { security_deposit: 1200, deposit_paid_date: '2025-12-20' };
  const tenancy = await books.letRoom({ ...deposit, end_date: '2026-01-31' });
  await books.receive(tenancy, 900);
  const deductions = [{ description: 'Cleaning', amount: 80 }];
  const settlement = await books.act(tenancy, 'settle', { date: '2026-02-03', deductions });

  expect((await print(`settlements/${settlement.id}`)).text).toContain(
    'Deposit held $1,200.00 Unpaid rent and charges −$300.00 Deduction: Cleaning −$80.00 Refund to you $820.00',
  );
});

it('answers 404 for a record that does not exist', async () => {
  expect((await service.admin.get('invoices/INV-999999/pdf')).status).toBe(404);
});

it('labels an advance payment and a write-off differently, though both are adjustments', async () => {
  const tenancy = await books.letRoom();
  const advance = await books.act(tenancy, 'opening-balance', { amount: -300 });
  const invoice = await charge(tenancy, { description: 'A new door', amount: 1000 });

  const text = await printedText(`invoices/${invoice.id}`);
  expect(text).toContain(`Paid in advance 01 Jan 2026, ${advance.adjustment_number} −$300.00`);
  expect(text).not.toMatch(/Written off|whole account/);

  await books.act(tenancy, 'write-off', { reason: 'Gone abroad', date: '2026-02-01' });
  const { allocations } = await service.admin.read(`invoices/${invoice.id}`);
  expect(column(allocations, 'kind')).toEqual(['opening_balance', 'write_off']);
  expect(await printedText(`invoices/${invoice.id}`)).toMatch(
    /Written off 01 Feb 2026, \S+ −\$700.00/,
  );
});

it('says that the bank returned a receipt, and counts that in the month of the return', async () => {
  const tenancy = await books.letRoom();
  await charge(tenancy, { description: 'A new door', amount: 1230 });
  const { lines } = await bank.imported([
    ['30/03/2026', `FAST ${tenancy.payment_reference}`, 1230],
    ['01/04/2026', `RETURN FAST ${tenancy.payment_reference}`, -1230],
  ]);
  await bank.accept(lines[1]);

  const receipt = await printedText(`receipts/${lines[0].matches[0].id}`);
  expect(receipt).toMatch(/Amount returned \$1,230.00 .*Returned by the bank on 01 Apr 2026/);
  expect(receipt).not.toMatch(/void/i);
  expect(await printedText(`tenancies/${tenancy.id}/statement`)).toMatch(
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
