import { stringify } from 'csv-stringify/sync';
import { addDays, type Day } from '#common/calendar';
import type { CommandContext } from '#platform/eventing';
import { Database } from '#platform/storage';
import type { DemoContext } from '../../../demo/context.js';
import { IgnoreBankLine, MatchBankLine } from '../lines/commands.js';
import { StatementImporter } from './importer.js';

const HEADERS = ['Transaction date', 'Description', 'Withdrawals (SGD)', 'Deposits (SGD)'];

interface Line {
  date: Day;
  description: string;
  /** In dollars, and negative for money out. */
  amount: number;
  /** The match, or the reason to ignore the line. Without a decision the line stays unmatched. */
  decision?: { receipt_id: string } | { payment_id: string } | { reason: string };
}

const transferFrom = (name: string) => `FAST PAYMENT from ${name.toUpperCase()} OTHR rent`;

async function latestReceipts(db: Database): Promise<Line[]> {
  const receipts = await db
    .selectFrom('receipts')
    .innerJoin('tenancy_tenants as link', 'link.tenancy_id', 'receipts.tenancy_id')
    .innerJoin('contacts', 'contacts.id', 'link.tenant_id')
    .select(['receipts.id', 'receipts.date', 'receipts.amount', 'contacts.label as name'])
    .where('link.main_tenant', '=', true)
    .where('receipts.voided_on', 'is', null)
    .orderBy('receipts.number', 'desc')
    .limit(5)
    .execute();

  return receipts.map(({ id, date, amount, name }) => ({
    date,
    amount,
    description: transferFrom(name),
    decision: { receipt_id: id },
  }));
}

/** Transfers from tenants in arrears, which quote no reference and have no receipt yet. */
async function unrecordedTransfers(db: Database, day: Day): Promise<Line[]> {
  const invoices = await db
    .selectFrom('invoices')
    .innerJoin('contacts', 'contacts.id', 'invoices.tenant_id')
    .select(['invoices.total as amount', 'contacts.label as name'])
    .where('invoices.is_open', '=', true)
    .where('invoices.kind', '=', 'rent')
    .orderBy('invoices.number')
    .limit(4)
    .execute();

  return invoices.map(({ amount, name }, index) => {
    return { date: addDays(day, index - 4), amount, description: transferFrom(name) };
  });
}

async function latestPayments(db: Database): Promise<Line[]> {
  const payments = await db
    .selectFrom('payments')
    .innerJoin('bills', 'bills.id', 'payments.bill_id')
    .innerJoin('contacts', 'contacts.id', 'bills.payee_id')
    .select(['payments.id', 'payments.date', 'payments.amount', 'contacts.label as name'])
    .where('payments.voided_on', 'is', null)
    .orderBy('payments.number', 'desc')
    .limit(3)
    .execute();

  return payments.map(({ id, date, amount, name }, index) => ({
    date,
    amount: -amount,
    description: `FUND TRANSFER to ${name.toUpperCase()}`,
    decision: index === 0 ? undefined : { payment_id: id },
  }));
}

function otherLines(day: Day): Line[] {
  const decision = { reason: 'Bank fees are kept by the accountant' };
  return [
    { date: addDays(day, -6), description: 'SERVICE CHARGE', amount: -10, decision },
    { date: addDays(day, -1), description: 'CASH DEPOSIT MACHINE 0412', amount: 300 },
  ];
}

function toFile(lines: Line[]): Buffer {
  const rows = lines.map(({ date, description, amount }) => {
    return [date, description, amount < 0 ? -amount : '', amount > 0 ? amount : ''];
  });
  return Buffer.from(stringify([HEADERS, ...rows]));
}

async function reconcile({ app, dispatcher }: DemoContext, day: Day, context: CommandContext) {
  const db = app.get(Database);
  const lines = [
    ...(await latestReceipts(db)),
    ...(await unrecordedTransfers(db, day)),
    ...(await latestPayments(db)),
    ...otherLines(day),
  ];
  lines.sort((a, b) => a.date.localeCompare(b.date));

  await app.get(StatementImporter).import({ content: toFile(lines), fields: {} }, context);
  const imported = await db.selectFrom('bank_lines').select('id').orderBy('number').execute();

  for (const [index, { id }] of imported.entries()) {
    const decision = lines[index]?.decision;
    if (!decision) continue;

    if ('reason' in decision) await dispatcher.dispatch(IgnoreBankLine, decision, context, { id });
    else await dispatcher.dispatch(MatchBankLine, { parts: [decision] }, context, { id });
  }
  return [];
}

/** A short statement, imported last week and half reconciled. */
export default function planBankStatement(demo: DemoContext): void {
  const day = demo.timeline.daysAgo(7);
  demo.timeline.plan(day, (context) => reconcile(demo, day, context));
}

export const order = 50;
