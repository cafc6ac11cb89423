import { sql } from 'kysely';
import { addDays, formatDay, type Day } from '#common/calendar';
import { TENANT_REQUESTS } from '#common/operations';
import { action } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires } from '#platform/eventing';
import {
  CalendarDay,
  Choice,
  CREATED_ON,
  Text,
  Uuid,
  type NotificationRule,
  type OneOf,
} from '#platform/records';
import { anyOf, type Db } from '#platform/storage';
import { readTenantAccount } from '#modules/billing';
import { HAS_NOTICE_OR_MOVE_OUT, SUCCESSOR, tenancyRecord } from '#modules/leasing';
import { colleaguesWho } from '#modules/administration';
import { taskRecord } from '#modules/operations';
import type { OwnAccount } from '../access/tenant.js';
import type { PortalRequest } from './views.js';

const DAYS_TO_ANSWER = 3;

const WORDING = {
  renewal: {
    title: 'Tenant asks to renew',
    asked: 'Asked to renew',
    day: 'Would like to stay until',
    next: 'If you agree, use Renew on the tenancy.',
  },
  notice: {
    title: 'Tenant gives notice',
    asked: 'Gave notice',
    day: 'Would like their last day to be',
    next: 'The rent runs on until you use Give Notice on the tenancy.',
  },
};

/** Of a tenancy: it is the last of its account, and its notice is recorded. */
const HAS_NOTICE = sql`${HAS_NOTICE_OR_MOVE_OUT}
  and tenancies.cancelled_on is null and not exists (select from ${SUCCESSOR})`;

export async function isLeaving(db: Db, { tenancy_ids }: OwnAccount): Promise<boolean> {
  const { rows } = await sql`
    select from tenancies where id = any(${tenancy_ids}) and ${HAS_NOTICE}`.execute(db);
  return rows.length > 0;
}

/** Of a task: staff have since recorded the notice, or renewed the tenancy. */
const IS_GRANTED = sql<boolean>`exists (
  select from tenancies as asked, tenancies
  where asked.id = tasks.entity_id and tenancies.payment_reference = asked.payment_reference
    and tenancies.system_deleted_at is null and case tasks.tenant_request
      when 'notice' then ${HAS_NOTICE}
      else tenancies.cancelled_on is null and tenancies.system_created_at > tasks.system_created_at end)`;

export function readOpenRequests(
  db: Db,
  { tenancy_ids, tenant_ids }: OwnAccount,
): Promise<PortalRequest[]> {
  return db
    .selectFrom('tasks')
    .select([sql<string>`tenant_request`.as('kind'), CREATED_ON.as('date')])
    .select(
      sql<string>`(select label from contacts where id = tasks.system_created_by)`.as('author'),
    )
    .where('entity_id', '=', anyOf(tenancy_ids))
    .where('system_created_by', '=', anyOf(tenant_ids))
    .where('status', '=', 'open')
    .where('system_deleted_at', 'is', null)
    .where(sql<boolean>`not ${IS_GRANTED}`)
    .orderBy('number')
    .execute();
}

/** It changes no tenancy: staff do that, from the task that it makes. */
@Requires('write')
export class MakeTenantRequest {
  @Choice('Kind', TENANT_REQUESTS, { required: true }) kind!: OneOf<typeof TENANT_REQUESTS>;
  @Uuid('Tenancy', { description: 'For a tenant who has several accounts' }) tenancy_id?:
    string | null;
  @CalendarDay('Last day', { description: 'Required for a notice' }) end_date?: Day | null;
  @Text('Message', { max: 1000 }) message?: string | null;
  account!: OwnAccount;
}

async function checkNotice(db: Db, account: OwnAccount, lastDay?: Day | null) {
  const { end_date } = await readTenantAccount(db, account.id);
  if (!end_date) return;
  if (await isLeaving(db, account))
    throw new Conflict(`We have your notice, and your last day is ${formatDay(end_date)}`);
  if (lastDay && lastDay > end_date) {
    throw new InvalidInput({
      end_date: `Your tenancy ends on ${formatDay(end_date)}. To stay longer, ask to renew`,
    });
  }
}

export const makeRequest = action(
  MakeTenantRequest,
  async (work, { kind, end_date, message, account }) => {
    const { today } = work;
    if (account.is_former) throw new Conflict('Your tenancy has ended');
    if (kind === 'notice' && !end_date)
      throw new InvalidInput({ end_date: 'Choose your last day' });
    if (end_date && end_date < today) throw new InvalidInput({ end_date: 'This day has passed' });
    if (kind === 'notice') await checkNotice(work.db, account, end_date);

    const earlier = (await readOpenRequests(work.db, account)).find((open) => open.kind === kind);
    if (earlier)
      throw new Conflict(
        `We have had this request since ${formatDay(earlier.date)}, and will be in touch`,
      );

    const { title, asked, day, next } = WORDING[kind];
    const { id, state } = await work.load(tenancyRecord, account);
    const lines = [
      `${asked} in the portal on ${formatDay(today)}.`,
      end_date && `${day} ${formatDay(end_date)}.`,
      next,
      message && `They wrote: ${message}`,
    ];
    const task = await work.create(taskRecord, {
      type: 'TaskCreated',
      data: {
        title,
        description: lines.filter(Boolean).join('\n'),
        due_date: addDays(today, DAYS_TO_ANSWER),
        status: 'open',
        tenant_request: kind,
        entity_type: tenancyRecord.name,
        entity_id: id,
        property_id: state.property_id,
        room_id: state.room_id,
      },
    });
    return task.id;
  },
);

export const tenantRequested: NotificationRule = {
  kind: 'tenant_request',
  type: taskRecord,
  due: sql`due_date`,
  importance: () => sql`70`,
  isAboutWork: true,
  where: () => sql`status = 'open' and tenant_request is not null
    and (assignee_id in ${colleaguesWho('work')}) is not true and not ${IS_GRANTED}`,
  message: () => 'Request from the portal that nobody has taken',
};
