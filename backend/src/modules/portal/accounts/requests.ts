import { sql } from 'kysely';
import { addDays, formatDay, type Day } from '#common/calendar';
import { TENANT_REQUESTS } from '#common/operations';
import { action } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires } from '#platform/eventing';
import { CalendarDay, Choice, Text, Uuid, type OneOf } from '#platform/records';
import { anyOf, type Db } from '#platform/storage';
import { tenancyRecord } from '#modules/leasing';
import { taskRecord } from '#modules/operations';
import { CREATED_ON, type OwnAccount } from '../access/tenant.js';
import type { PortalRequest } from './views.js';

const DAYS_TO_ANSWER = 3;

const WORDING = {
  renewal: {
    title: 'Tenant asks to renew',
    asked: 'Asked to renew',
    day: 'Would like to stay until',
  },
  notice: {
    title: 'Tenant gives notice',
    asked: 'Gave notice',
    day: 'Would like their last day to be',
  },
};

export function readOpenRequests(
  db: Db,
  { tenancy_ids, tenant_ids }: OwnAccount,
): Promise<PortalRequest[]> {
  return db
    .selectFrom('tasks')
    .select([sql<string>`tenant_request`.as('kind'), CREATED_ON.as('date')])
    .where('entity_id', '=', anyOf(tenancy_ids))
    .where('system_created_by', '=', anyOf(tenant_ids))
    .where('status', '=', 'open')
    .where('system_deleted_at', 'is', null)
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

export const makeRequest = action(
  MakeTenantRequest,
  async (work, { kind, end_date, message, account }) => {
    const { today } = work;
    if (account.is_former) throw new Conflict('Your tenancy has ended');
    if (kind === 'notice' && !end_date)
      throw new InvalidInput({ end_date: 'Choose your last day' });
    if (end_date && end_date < today) throw new InvalidInput({ end_date: 'This day has passed' });

    const earlier = (await readOpenRequests(work.db, account)).find((open) => open.kind === kind);
    if (earlier)
      throw new Conflict(
        `We have had this request since ${formatDay(earlier.date)}, and will be in touch`,
      );

    const { title, asked, day } = WORDING[kind];
    const { id, state } = await work.load(tenancyRecord, account);
    const lines = [
      `${asked} in the portal on ${formatDay(today)}.`,
      end_date && `${day} ${formatDay(end_date)}.`,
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
