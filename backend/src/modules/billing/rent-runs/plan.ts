import { Readable } from 'node:stream';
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
import { billsDue, draftInvoices, invoicesDue, type Due, type Scope } from './due.js';
import { readAccounts } from './read-terms.js';

/** Small enough that calculating one page does not delay other requests for long. */
const PAGE_SIZE = 500;
const PAGES_AT_ONCE = 2;

export interface Plan {
  invoices: InvoiceDraft[];
  bills: BillDraft[];
}

interface Stage {
  table: 'tenancies' | 'property_leases';
  due: (db: Db, scope: Scope) => Promise<Due<object>>;
  command: Type<object>;
}

export const STAGES: Stage[] = [
  { table: 'tenancies', due: invoicesDue, command: IssueRentInvoices },
  { table: 'property_leases', due: billsDue, command: RaiseRentBills },
];

/** The ids of the tenancies or leases that a run may have to bill, in pages. */
export async function contractIdPages(
  db: Db,
  table: Stage['table'],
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

/** Keeps the order of the pages, and has PostgreSQL read the next ones while one is worked out. */
function readAhead<Page>(pages: string[][], read: (ids: string[]) => Promise<Page>) {
  return Readable.from(pages).map(read, { concurrency: PAGES_AT_ONCE }) as AsyncIterable<Page>;
}

async function* invoicePages(db: Db, run: RentRunFields) {
  const scope = { month: run.month, today: dayInSingapore() };
  const deposits = new Map<string, Cents>();
  const read = async (ids: string[]) => ({ ids, accounts: await readAccounts(db, ids) });

  for await (const { ids, accounts } of readAhead(
    await contractIdPages(db, 'tenancies', run),
    read,
  )) {
    yield draftInvoices(accounts, { ...scope, ids }, deposits).drafts;
  }
}

async function* billPages(db: Db, run: RentRunFields) {
  const scope = { month: run.month, today: dayInSingapore() };
  for (const ids of await contractIdPages(db, 'property_leases', run)) {
    yield (await billsDue(db, { ...scope, ids })).drafts;
  }
}

async function collect<Draft>(pages: AsyncIterable<Draft[]>): Promise<Draft[]> {
  const drafts: Draft[] = [];
  for await (const page of pages) drafts.push(...page);
  return drafts;
}

/** Everything that a run would issue now. */
export async function planRun(db: Db, run: RentRunFields): Promise<Plan> {
  const [invoices, bills] = await Promise.all([
    collect(invoicePages(db, run)),
    collect(billPages(db, run)),
  ]);
  return { invoices, bills };
}

/** Whether the plan would be empty. Stops at the first page with anything due. */
export async function isNothingDue(db: Db, run: RentRunFields): Promise<boolean> {
  for (const pagesOf of [invoicePages, billPages]) {
    for await (const page of pagesOf(db, run)) if (page.length > 0) return false;
  }
  return true;
}
