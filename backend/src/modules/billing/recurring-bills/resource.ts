import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { byColumn, byText, flagFilter, OptionalDay, OptionalText, RecordView } from '#platform/api';
import { defineResource } from '#platform/define';
import type { DeletionRule } from '#platform/eventing';
import { idsOf, reportingViewOf } from '#platform/records';
import type { Db } from '#platform/storage';
import { personalRecords } from '#modules/documents';
import { accountName, addedAccountRecord } from '#modules/journal';
import { byPropertyName, propertyMatches, PropertySummary } from '#modules/portfolio';
import { contactMatches, Payee } from '../shared/payee.js';
import { RecurringBillFields, recurringBillRecord } from './recurring-bill.js';
import { deletionRule, validateTerms } from './rules.js';
import { NEXT_DATE, OBSTACLE } from './schedule.js';

class RecurringBillView extends RecordView(RecurringBillFields) {
  @ApiProperty({ example: 'RB-0001' }) recurring_bill_number!: string;
  @ApiProperty({ type: PropertySummary, nullable: true }) property!: PropertySummary | null;
  @ApiProperty({ type: Payee, nullable: true }) payee!: Payee | null;
  @OptionalText() account_name!: string | null;
  @OptionalDay('Null while it is paused, and once it has ended') next_date!: Day | null;
  @OptionalText('Why it raises no bill though it has a next date') stopped_because!: string | null;
}

/** Its bills, and its account, which it names by code and not by id. */
async function relatedIds(db: Db, id: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from bills where recurring_bill_id = ${id}
    union all
    select id from added_accounts where code = (select account from recurring_bills where id = ${id})
  `.execute(db);
  return idsOf(rows);
}

/** A recurring bill names its account by code, so no reference holds the account back. */
const accountDeletionRule: DeletionRule = {
  type: addedAccountRecord,
  hold: {
    rows: (id) => ({
      'recurring bills': sql`recurring_bills where system_deleted_at is null
        and account = (select code from added_accounts where id = ${id})`,
    }),
    advice: 'Retire it instead',
  },
};

export const recurringBills = defineResource(recurringBillRecord, {
  view: RecurringBillView,
  displayIdField: 'recurring_bill_number',
  select: (query) =>
    query.select([
      accountName('recurring_bills.account').as('account_name'),
      NEXT_DATE.as('next_date'),
      sql<string | null>`case when ${NEXT_DATE} is not null then ${OBSTACLE} end`.as(
        'stopped_because',
      ),
    ]),
  related: relatedIds,
  sorts: {
    description: byText('description'),
    amount: byColumn('amount'),
    status: byColumn('status'),
    first_date: byColumn('first_date'),
    next_date: () => NEXT_DATE,
    property_name: byPropertyName,
    payee_name: () => sql`(select lower(label) from contacts where contacts.id = payee_id)`,
  },
  filters: { overhead: flagFilter(() => sql`(property_id is null)`) },
  alsoMatches: (pattern) => [propertyMatches(pattern), contactMatches('payee_id', pattern)],

  changePermission: 'post',
  derive: (_, { overhead }, before) => (before ? {} : { overhead: overhead ?? false }),
  validate: validateTerms,
  previewsCorrection: true,
  deletionRules: [deletionRule, accountDeletionRule],
  extensions: [
    personalRecords.extend(
      sql`select id, payee_id from recurring_bills where payee_id is not null`,
    ),
  ],
  reporting: [reportingViewOf(recurringBillRecord, 'The terms of bills that are raised monthly')],
});
