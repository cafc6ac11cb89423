import type { Type } from '@nestjs/common';
import { sql } from 'kysely';
import { dayInSingapore } from '#common/calendar';
import { inPages } from '#common/in-pages';
import type { Cents } from '#common/money';
import { lastDayOf, shiftMonth } from '#common/months';
import { idsOf } from '#platform/records';
import type { Db } from '#platform/storage';
import type { BillDraft } from '../records/bill.js';
import type { InvoiceDraft } from '../records/invoice.js';
import type { RentRunFields } from '../records/rent-run.js';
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

/** The ids of the tenancies or leases that a run may have to bill, in pages. */
export async function contractIdPages(
  db: Db,
  table: Stage<object>['table'],
  { month, tenancy_id }: RentRunFields,
  size = PAGE_SIZE,
) {
  if (tenancy_id) return table === 'tenancies' ? [[tenancy_id]] : [];

  // After a change of room, a tenancy's first days can belong to a period of the month before.
  const mayStartLater = table === 'tenancies' ? sql`period_start_day is not null` : sql`false`;
  const rows = await db
    .selectFrom(table)
    .select('id')
    .where(
      sql<boolean>`(start_date <= ${lastDayOf(month)}
      or ${mayStartLater} and start_date <= ${lastDayOf(shiftMonth(month, 1))})`,
    )
    .where('system_deleted_at', 'is', null)
    .orderBy('number')
    .execute();

  return inPages(idsOf(rows), size);
}

/** What is due, a page of tenancies or leases at a time. */
async function* pagesDue<Draft>(db: Db, run: RentRunFields, { table, due }: Stage<Draft>) {
  const today = dayInSingapore();
  const deposits = new Map<string, Cents>();

  for (const ids of await contractIdPages(db, table, run)) {
    yield (await due(db, { month: run.month, today, ids }, deposits)).drafts;
  }
}

async function allDue<Draft>(db: Db, run: RentRunFields, stage: Stage<Draft>): Promise<Draft[]> {
  const drafts: Draft[] = [];
  for await (const page of pagesDue(db, run, stage)) drafts.push(...page);
  return drafts;
}

/** Everything that a run would issue now. */
export async function planRun(db: Db, run: RentRunFields): Promise<Plan> {
  const [invoices, bills] = await Promise.all([
    allDue(db, run, INVOICING),
    allDue(db, run, BILLING),
  ]);
  return { invoices, bills };
}

/** Whether the plan would be empty. Stops at the first page with anything due. */
export async function isNothingDue(db: Db, run: RentRunFields): Promise<boolean> {
  for (const stage of STAGES) {
    for await (const page of pagesDue(db, run, stage)) if (page.length > 0) return false;
  }
  return true;
}
