import type { Type } from '@nestjs/common';
import { dayInSingapore } from '../../../../../common/calendar.js';
import type { Cents } from '../../../../../common/money.js';
import { lastDayOf, type Month } from '../../../../../common/months.js';
import type { Db } from '../../../platform/index.js';
import type { BillDraft } from '../bills/bill.js';
import type { InvoiceDraft } from '../invoices/invoice.js';
import { IssueRentInvoices, RaiseRentBills } from './commands.js';
import { billsDue, invoicesDue, type Due, type Scope } from './due.js';

/** Small enough that working out one page holds up no other request for long. */
const PAGE = 500;

export interface Plan {
  invoices: InvoiceDraft[];
  bills: BillDraft[];
}

interface Stage<Draft> {
  table: 'tenancies' | 'property_leases';
  due: (db: Db, scope: Scope, plannedDeposits?: Map<string, Cents>) => Promise<Due<Draft>>;
  command: Type<object>;
}

const INVOICING: Stage<InvoiceDraft> = {
  table: 'tenancies',
  due: invoicesDue,
  command: IssueRentInvoices,
};

const BILLING: Stage<BillDraft> = {
  table: 'property_leases',
  due: billsDue,
  command: RaiseRentBills,
};

export const STAGES: Stage<object>[] = [INVOICING, BILLING];

export function inPages<Item>(items: Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, page) => items.slice(page * size, (page + 1) * size));
}

/** The ids of all that a month's run has to look at, in pages. */
export async function begunBy(db: Db, table: Stage<object>['table'], month: Month, size = PAGE) {
  const rows = await db
    .selectFrom(table)
    .select('id')
    .where('start_date', '<=', lastDayOf(month))
    .where('system_deleted_at', 'is', null)
    .orderBy('number')
    .execute();

  return inPages(
    rows.map((row) => row.id),
    size,
  );
}

/** What is due, a page of tenancies or leases at a time. */
async function* pagesDue<Draft>(db: Db, month: Month, { table, due }: Stage<Draft>) {
  const today = dayInSingapore();
  const deposits = new Map<string, Cents>();

  for (const ids of await begunBy(db, table, month)) {
    yield (await due(db, { month, today, ids }, deposits)).drafts;
  }
}

async function allDue<Draft>(db: Db, month: Month, stage: Stage<Draft>): Promise<Draft[]> {
  const drafts: Draft[] = [];
  for await (const page of pagesDue(db, month, stage)) drafts.push(...page);
  return drafts;
}

/** All that a run for a month would issue now. */
export async function planRun(db: Db, month: Month): Promise<Plan> {
  const [invoices, bills] = await Promise.all([
    allDue(db, month, INVOICING),
    allDue(db, month, BILLING),
  ]);
  return { invoices, bills };
}

/** Whether the plan would be empty. It stops at the first thing that is due. */
export async function isNothingDue(db: Db, month: Month): Promise<boolean> {
  for (const stage of STAGES) {
    for await (const page of pagesDue(db, month, stage)) if (page.length > 0) return false;
  }
  return true;
}
