import { given, record } from '../../../test/decisions.js';
import { contactRecord } from '#modules/people';
import { propertyRecord } from '#modules/portfolio';
import { enterBillAction } from './bills/enter-bill.js';
import { creditInvoiceAction, issueInvoiceAction, voidInvoiceAction } from './invoices/commands.js';
import { recordPaymentAction } from './payments/commands.js';
import { recordReceiptAction } from './receipts/commands.js';
import { invoiceLine, invoiceRecord } from './records/invoice.js';
import { runRentAction } from './rent-runs/commands.js';

/* Decisions that query no table. Those that load a tenant's account are tested through HTTP. */

const property = record(propertyRecord, { PropertyCreated: { landlords: [] } });
const vendor = (...later) =>
  record(
    contactRecord,
    { ContactCreated: { contact_type: 'Vendor', contact_first_name: 'Ali' } },
    ...later,
  );

const TRANSFER = { date: '2026-03-10', amount: 90 };
const REPAIR = { ...TRANSFER, property_id: property.id, category: 'repair' };

describe('entering a bill', () => {
  it('debits the cost account of its category, and is due in 14 days', async () => {
    const { events } = await given(property).when(enterBillAction, REPAIR);

    expect(events).toMatchObject([
      {
        BillEntered: {
          amount: 9000,
          account: 'repair_cost',
          month: '2026-03',
          due_date: '2026-03-24',
        },
      },
    ]);
  });

  it('refuses a deleted payee, and accepts an erased one', async () => {
    const enterFor = (payee) =>
      given(property, payee).when(enterBillAction, { ...REPAIR, payee_id: payee.id });
    const erased = vendor({ ContactErased: { erased: true } });

    await expect(enterFor(vendor({ ContactDeleted: {} }))).rejects.toMatchObject({
      status: 400,
      errors: { payee_id: 'Contact not found' },
    });
    expect((await enterFor(erased)).state.payee_id).toBe(erased.id);
  });
});

it.each([
  ['bill_id', 'Bill not found', recordPaymentAction, TRANSFER],
  ['tenancy_id', 'Tenancy not found', recordReceiptAction, TRANSFER],
  [
    'tenancy_id',
    'Tenancy not found',
    issueInvoiceAction,
    { lines: [{ description: 'A key', amount: 9 }] },
  ],
])(
  'refuses a %s that points to another type of record (case %#)',
  async (field, message, action, body) => {
    await expect(
      given(property).when(action, { ...body, [field]: property.id }),
    ).rejects.toMatchObject({
      status: 400,
      errors: { [field]: message },
    });
  },
);

describe('an invoice for rent and a deposit', () => {
  const lines = [invoiceLine('rent', 'Rent', 120_000), invoiceLine('deposit', 'Deposit', 100_000)];
  const anInvoice = (...later) => record(invoiceRecord, { InvoiceIssued: { lines } }, ...later);

  it('can be credited no more than its rent', async () => {
    const invoice = anInvoice();
    const body = { id: invoice.id, amount: 1200.01, reason: 'A leak' };

    await expect(given(invoice).when(creditInvoiceAction, body)).rejects.toThrow(
      'At most $1,200.00 can be credited. The deposit is changed on its tenancy',
    );
  });

  it('cannot be voided twice', async () => {
    const invoice = anInvoice({ InvoiceVoided: { date: '2026-03-02', reason: 'A mistake' } });

    await expect(
      given(invoice).when(voidInvoiceAction, { id: invoice.id, reason: 'Again' }),
    ).rejects.toThrow('INV-000001 has been voided');
  });
});

it.each(['2026-13', '2026-3', '2026-03-01', 202603, undefined])(
  'refuses to run rent for the invalid month %s',
  async (month) => {
    const { status, errors } = await given()
      .when(runRentAction, { month })
      .catch((error) => error);

    expect([status, Object.keys(errors)]).toEqual([400, ['month']]);
  },
);
