import { Param } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { dayInSingapore, later, type Day } from '#common/calendar';
import { sumOf, toCents, toDollars } from '#common/money';
import { monthOf, shiftMonth, type Month } from '#common/months';
import {
  DayProperty,
  MonthProperty,
  OptionalId,
  OptionalText,
  ReadRoute,
  RecordsApi,
} from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes } from '#platform/define';
import { Database, type Db } from '#platform/storage';
import { tenancies, tenanciesOnAccount } from '#modules/leasing';
import { InvoiceLineView } from '../invoices/index.js';
import { invoiceTotal, lineInDollars } from '../records/invoice.js';
import { remainderOf } from '../rent/instalments.js';
import { discountsWithoutRoom } from '../rent/invoice-plan.js';
import { lastBilledMonth } from '../rent/schedule.js';
import { Dollars } from '../shared/views.js';
import { invoicesDue } from './due.js';
import { readAccounts, type StoredTenancy } from './read-terms.js';

const ROLLING_MONTHS_SHOWN = 12;

class ScheduledInvoice {
  @MonthProperty() month!: Month;
  @DayProperty() due_date!: Day;
  @ApiProperty({ type: [InvoiceLineView] }) lines!: InvoiceLineView[];
  @Dollars('By credit notes') credited!: number;
  @Dollars('The lines, less what is credited') amount!: number;
  @OptionalId('Null until it is issued') invoice_id!: string | null;
  @OptionalText() invoice_number!: string | null;
}

class TenancySchedule {
  @ApiProperty({ type: [ScheduledInvoice], description: 'Issued and to come, earliest first' })
  invoices!: ScheduledInvoice[];

  @Dollars('Of those that are issued') billed!: number;
  @Dollars('Of those to come. For a rolling tenancy, of those listed') to_bill!: number;

  @Dollars('What the account has in discounts beyond all its rent. It lapses, unless renewed')
  unused_discount!: number;
}

function lastMonthShown(tenancy: StoredTenancy, today: Day): Month {
  const { start_date, end_date, bill_from, rent_changes, billed } = tenancy;
  if (end_date) return monthOf(end_date);

  const days = [start_date, bill_from ?? today, rent_changes?.at(-1)?.from ?? today];
  const latest = later(monthOf(days.reduce(later, today)), lastBilledMonth(billed) ?? '');
  return shiftMonth(latest, ROLLING_MONTHS_SHOWN);
}

function readIssued(db: Db, tenancyId: string): Promise<ScheduledInvoice[]> {
  return db
    .selectFrom('invoices')
    .select([
      'month',
      'due_date',
      'lines',
      'credited',
      'id as invoice_id',
      'display_id as invoice_number',
    ])
    .select(sql<number>`total - credited`.as('amount'))
    .where('tenancy_id', '=', tenancyId)
    .where('voided_on', 'is', null)
    .where(
      sql<boolean>`(kind in ('rent', 'rent_difference', 'deposit') or charges_covered is not null)`,
    )
    .orderBy('number')
    .execute();
}

/** The invoices to come are those of a run for the tenancy's last month, so the two cannot differ. */
async function readSchedule(db: Db, id: string): Promise<TenancySchedule> {
  const today = dayInSingapore();
  const [account] = await readAccounts(db, [id]);
  const tenancy = account?.tenancies.find(({ tenancy_id }) => tenancy_id === id);

  const chain = await db.selectNoFrom(tenanciesOnAccount(id).as('ids')).executeTakeFirstOrThrow();
  const scope = tenancy && { month: lastMonthShown(tenancy, today), today, ids: chain.ids };
  const drafts = scope ? (await invoicesDue(db, scope, Infinity)).drafts : [];
  const toCome = drafts
    .filter(({ tenancy_id }) => tenancy_id === id)
    .map((draft) => ({
      month: draft.month,
      due_date: draft.due_date,
      lines: draft.lines.map(lineInDollars),
      credited: 0,
      amount: toDollars(invoiceTotal(draft)),
      invoice_id: null,
      invoice_number: null,
    }));

  const issued = await readIssued(db, id);
  const totalOf = (list: ScheduledInvoice[]) =>
    toDollars(sumOf(list, (one) => toCents(one.amount)));
  const unused = account ? discountsWithoutRoom(account, today) : [];
  return {
    invoices: [...issued, ...toCome].sort((a, b) => a.month.localeCompare(b.month)),
    billed: totalOf(issued),
    to_bill: totalOf(toCome),
    unused_discount: toDollars(sumOf(unused, ({ discount }) => -remainderOf(discount))),
  };
}

@ResourceRoutes('tenancies')
export class TenancyScheduleController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
  ) {}

  @ReadRoute(':id/schedule', TenancySchedule, 'What it has been billed and will be, and when')
  async schedule(@Param('id') key: string, @SignedIn() by: Caller) {
    return readSchedule(this.db, await this.api.liveId(tenancies, key, by.role));
  }
}
