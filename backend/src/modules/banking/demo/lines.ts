import { addDays, type Day } from '#common/calendar';
import { groupBy } from '#common/group-by';
import { sumOf, toCents, toDollars } from '#common/money';
import type { Db } from '#platform/storage';
import type { Line } from './statement.js';

/* The lines that the bank would show for what the books hold. */

const transferFrom = (name: string, text: string) =>
  `FAST PAYMENT from ${name.toUpperCase()} OTHR ${text}`;

/** One tenant in ten quotes no reference, and is matched by hand. */
export async function receiptLines(db: Db, from: Day, to: Day): Promise<Line[]> {
  const receipts = await db
    .selectFrom('receipts')
    .innerJoin('tenancies', 'tenancies.id', 'receipts.tenancy_id')
    .innerJoin('tenancy_tenants as link', 'link.tenancy_id', 'receipts.tenancy_id')
    .innerJoin('contacts', 'contacts.id', 'link.tenant_id')
    .select(['receipts.id', 'receipts.date', 'receipts.amount', 'tenancies.payment_reference'])
    .select(['contacts.label as name', 'contacts.number'])
    .where('link.main_tenant', '=', true)
    .where('receipts.voided_on', 'is', null)
    .where((eb) => eb.between('receipts.date', from, to))
    .orderBy('receipts.number')
    .execute();

  return receipts.map(({ id, date, amount, payment_reference, name, number }) => ({
    date,
    amount,
    description: transferFrom(name, number % 10 === 0 ? 'rent' : payment_reference),
    decision: { parts: [{ receipt_id: id }] },
  }));
}

/** The payments of a batch, which bear its number, leave the bank as one sum. */
export async function paymentLines(db: Db, from: Day, to: Day): Promise<Line[]> {
  const payments = await db
    .selectFrom('payments')
    .innerJoin('bills', 'bills.id', 'payments.bill_id')
    .leftJoin('contacts', 'contacts.id', 'bills.payee_id')
    .leftJoin('payment_batches as batch', 'batch.display_id', 'payments.reference')
    .select(['payments.id', 'payments.date', 'payments.amount', 'batch.display_id as batch'])
    .select(['bills.label', 'contacts.banking_account_name', 'contacts.label as name'])
    .where('payments.voided_on', 'is', null)
    .where((eb) => eb.between('payments.date', from, to))
    .orderBy('payments.number')
    .execute();

  return [...groupBy(payments, ({ id, batch }) => batch ?? id).values()].flatMap((together) =>
    together.slice(0, 1).map(({ date, batch, banking_account_name, name, label }) => ({
      date,
      amount: -toDollars(sumOf(together, ({ amount }) => toCents(amount))),
      description: batch
        ? `BULK GIRO ${batch}`
        : `FUND TRANSFER to ${(banking_account_name ?? name ?? label).toUpperCase()}`,
      decision: { parts: together.map(({ id }) => ({ payment_id: id })) },
    })),
  );
}

/** Transfers from tenants in arrears, which quote no reference and have no receipt yet. */
export async function unrecordedTransfers(db: Db, to: Day): Promise<Line[]> {
  const invoices = await db
    .selectFrom('invoices')
    .innerJoin('contacts', 'contacts.id', 'invoices.tenant_id')
    .select(({ fn }) => [fn.max('invoices.total').as('amount'), 'contacts.label as name'])
    .where('invoices.is_open', '=', true)
    .where('invoices.kind', '=', 'rent')
    .groupBy('contacts.label')
    .orderBy(({ fn }) => fn.min('invoices.number'))
    .limit(4)
    .execute();

  return invoices.map(({ amount, name }, index) => ({
    date: addDays(to, index - 3),
    amount,
    description: transferFrom(name, 'rent'),
  }));
}
