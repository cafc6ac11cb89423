import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { clockInSingapore, dayInSingapore, type Day } from '#common/calendar';
import type { Feature } from '#platform/define';
import { SYSTEM } from '#platform/eventing';
import type { ScheduledJob } from '#platform/jobs';
import { dayOfInstant, idsOf } from '#platform/records';
import { Database, type Db } from '#platform/storage';
import { readSettings } from '#modules/administration';
import { lastReminders, openDebts } from '#modules/billing';
import { promisedDate } from '#modules/collections';
import { currentTenancy } from '#modules/leasing';
import { Mailer } from './delivery/mailer.js';
import { reminderOffsets } from './kinds/reminder.js';
import { Sender } from './sending/sender.js';

const SENDING_HOURS = { first: 9, last: 19 };

const remindersOf = (referenceColumn: string) => sql`messages
  where kind = 'reminder' and messages.tenancy_id in (
    select id from tenancies as link where link.payment_reference = ${sql.ref(referenceColumn)})`;

/**
 * The accounts with a day of the schedule that has come, and no reminder since. So a reminder that was
 * held, or missed in a downtime, goes later, and several missed ones go as one.
 */
async function accountsToRemind(db: Db, offsets: number[], today: Day): Promise<string[]> {
  // A restored backup does not know which reminders went after it was made.
  const firstDay = sql`greatest(
    (select reminders_since from settings), (select max(${dayOfInstant(sql.ref('restored_at'))}) + 1 from restores))`;
  // The day on which a debt is entered is left for its invoice to be sent, and its payment to be entered.
  const enteredOn = sql`(select ${dayOfInstant(sql.ref('at'))} from events where record_id = debts.id order by position limit 1)`;

  const { rows } = await sql<{ id: string }>`
    select ${currentTenancy('account.payment_reference', today)} as id from (
      select payment_reference, max(due_date + step.days) filter (where due_date + step.days > entered_on) as day,
        min(due_date) as first_due_date
      from (select *, ${enteredOn} as entered_on from ${openDebts(sql`true`)} as debts offset 0) as debts
      join tenancies on tenancies.id = tenancy_id
      join unnest(${offsets}::int[]) as step (days) on due_date + step.days <= ${today}
      group by payment_reference
    ) as account, lateral (
      -- The day after a broken promise counts too.
      select greatest(day, (select promised + 1 where promised < ${today} and promised >= first_due_date)) as due_on
      from (select ${promisedDate('account.payment_reference')} as promised) as promise
    ) as next
    where due_on >= ${firstDay} and not exists (
      select from ${remindersOf('account.payment_reference')}
        and ${dayOfInstant(sql.ref('messages.system_created_at'))} >= due_on
        -- One that a worker withdrew, as for a waiting bank line, is due again. One that staff stopped is not.
        and (status <> 'cancelled' or system_updated_by is not null))
    order by 1`.execute(db);
  return idsOf(rows);
}

@Injectable()
export class ReminderScheduler implements ScheduledJob {
  readonly name = 'send-reminders';
  readonly everyMs = 10 * 60_000;

  constructor(
    private readonly db: Database,
    private readonly sender: Sender,
    private readonly mailer: Mailer,
  ) {}

  async run(): Promise<void> {
    const hour = clockInSingapore(new Date()).getUTCHours();
    if (!this.mailer.isSetUp || hour < SENDING_HOURS.first || hour > SENDING_HOURS.last) return;

    const offsets = reminderOffsets(await readSettings(this.db));
    if (offsets.length === 0) return;

    const ids = await accountsToRemind(this.db, offsets, dayInSingapore());
    await this.sender.queue({ kind: 'reminder' }, ids, SYSTEM);
  }
}

export const remindersFeature: Feature = {
  jobs: [ReminderScheduler],
  extensions: [
    lastReminders.extend(
      (referenceColumn) => sql`(
        select json_build_object('id', id, 'status', status,
          'date', ${dayOfInstant(sql`coalesce(sent_at, system_created_at)`)})
        from ${remindersOf(referenceColumn)} and status <> 'cancelled' order by number desc limit 1)`,
    ),
  ],
};
