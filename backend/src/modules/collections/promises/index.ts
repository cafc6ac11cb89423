import { sql } from 'kysely';
import { addDays, formatDay, type Day } from '#common/calendar';
import { byColumn } from '#platform/api';
import { defineRecord, defineResource, type RowOf } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { CalendarDay, Reference, reportingViewOf } from '#platform/records';
import { accountFilter, promisedDates } from '#modules/billing';
import { tenancyRecord } from '#modules/leasing';

/** A mistyped year must not stop an account's reminders for good. */
const MAX_DAYS_AHEAD = 90;

class PromiseFields {
  @Reference('Tenancy', tenancyRecord, { parent: true }) tenancy_id!: string;
  @CalendarDay('Will pay by', { required: true }) date!: Day;
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    payment_promises: RowOf<PromiseFields>;
  }
}

/** A tenant's word that they will pay by a day. Their account gets no reminder until it has passed. */
const promiseRecord = defineRecord({
  name: 'payment-promise',
  table: 'payment_promises',
  noun: { one: 'promise to pay', many: 'promises to pay' },
  displayPrefix: 'PTP',
  fields: PromiseFields,
  deletable: true,
  label: ({ date }) => `by ${formatDay(date)}`,
  wording: { preposition: 'for', events: { PaymentPromiseCreated: 'noted a' } },
});

/** The latest day that has been promised for the account whose payment reference is in a column. */
export const promisedDate = (referenceColumn: string) => sql<Day | null>`(
  select max(promise.date)
  from payment_promises as promise join tenancies as promiser on promiser.id = promise.tenancy_id
  where promiser.payment_reference = ${sql.ref(referenceColumn)} and promise.system_deleted_at is null)`;

export const paymentPromises = defineResource(promiseRecord, {
  sorts: { date: byColumn('date') },
  filters: { account_id: accountFilter },
  validate({ today }, { state: { date } }) {
    if (date >= today && date <= addDays(today, MAX_DAYS_AHEAD)) return;
    throw new InvalidInput({ date: `Choose today, or a day within ${MAX_DAYS_AHEAD} days` });
  },
  extensions: [promisedDates.extend(promisedDate)],
  reporting: [
    reportingViewOf(promiseRecord, 'The days by which tenants have said that they will pay'),
  ],
});
