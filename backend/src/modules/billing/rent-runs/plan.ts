import type { Type } from '@nestjs/common';
import { dayInSingapore } from '#common/calendar';
import type { Cents } from '#common/money';
import { lastDayOf, type Month } from '#common/months';
import { idsOf } from '#platform/records';
import type { Db } from '#platform/storage';
import type { BillDraft } from '../records/bill.js';
import type { InvoiceDraft } from '../records/invoice.js';
import { IssueRentInvoices, RaiseRentBills } from './commands.js';
import { billsDue, invoicesDue, type Due, type Scope } from './due.js';

/** Small enough that calculating one page does not delay other requests for long. */
const PAGE_SIZE = 500;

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

/** The ids of the tenancies or leases that have started by the end of a month, in pages. */
export async function contractIdPages(
  db: Db,
  table: Stage<object>['table'],
  month: Month,
  size = PAGE_SIZE,
) {
  const rows = await db
    .selectFrom(table)
    .select('id')
    .where('start_date', '<=', lastDayOf(month))
    .where('system_deleted_at', 'is', null)
    .orderBy('number')
    .execute();

  return inPages(idsOf(rows), size);
}

/** What is due, a page of tenancies or leases at a time. */
async function* pagesDue<Draft>(db: Db, month: Month, { table, due }: Stage<Draft>) {
  const today = dayInSingapore();
  const deposits = new Map<string, Cents>();

  for (const ids of await contractIdPages(db, table, month)) {
    yield (await due(db, { month, today, ids }, deposits)).drafts;
  }
}

async function allDue<Draft>(db: Db, month: Month, stage: Stage<Draft>): Promise<Draft[]> {
  const drafts: Draft[] = [];
  for await (const page of pagesDue(db, month, stage)) drafts.push(...page);
  return drafts;
}

/** Everything that a run for a month would issue now. */
export async function planRun(db: Db, month: Month): Promise<Plan> {
  const [invoices, bills] = await Promise.all([
    allDue(db, month, INVOICING),
    allDue(db, month, BILLING),
  ]);
  return { invoices, bills };
}

/** Whether the plan would be empty. Stops at the first page with anything due. */
export async function isNothingDue(db: Db, month: Month): Promise<boolean> {
  for (const stage of STAGES) {
    for await (const page of pagesDue(db, month, stage)) if (page.length > 0) return false;
  }
  return true;
}
