import { sql } from 'kysely';
import { addDays, type Day } from '#common/calendar';
import { AGENDA_GROUPS, ORDINARY_IMPORTANCE, type AgendaGroupName } from '#common/operations';
import type { Caller } from '#platform/auth';
import { visibleTo, type RecordType } from '#platform/records';
import type { Db } from '#platform/storage';
import { colleaguesWho } from '#modules/administration';
import type { FoundNotification } from '#modules/notifications';
import { inspectionRecord, OPEN_INSPECTION } from '../records/inspection.js';
import { OPEN_TASK, taskRecord } from '../records/task.js';
import { OPEN_TICKET, ticketRecord } from '../records/ticket.js';
import { OPEN_WORK_ORDER, workOrderRecord } from '../records/work-order.js';
import type { AgendaOwner } from './views.js';

const DAYS_IN_WEEK = 7;

/** In everybody's agenda, the later owners and the less pressing groups have counts and no rows. */
const OWNERS_WITH_ROWS = 12;
const PRESSING_GROUPS: AgendaGroupName[] = ['overdue', 'today', 'week'];

const IMPORTANCE = sql`case priority when 'urgent' then 100 when 'high' then 70 when 'low' then 30
  else ${sql.lit(ORDINARY_IMPORTANCE)} end`;

interface WorkQuery {
  today: Day;
  /** `everybody`, `unassigned`, or the id of a colleague or a vendor. */
  owner: string;
  caller: Caller;
  notifications: FoundNotification[];
  group?: AgendaGroupName | null;
  offset: number;
  limit: number;
}

interface RankedGroup {
  owner: AgendaOwner | null;
  name: AgendaGroupName;
  total: number;
  /** Of work and notifications, in their order. */
  ids: string[];
}

/** Everything that is still to be done, with only the columns that group and order it. */
function openWork({ caller, notifications }: WorkQuery) {
  const isShown = (type: RecordType) =>
    sql`system_deleted_at is null and ${visibleTo(type, caller)}`;
  const each = (value: (one: FoundNotification) => unknown) => notifications.map(value);

  return sql`
    select id, number, due_date as day, null::text as time, assignee_id, null::uuid as vendor_id,
      ${sql.lit(ORDINARY_IMPORTANCE)} as importance, false as needs_office, null::text as aside
    from tasks where ${isShown(taskRecord)} and ${OPEN_TASK}
    union all
    select id, number, due_date, null, assignee_id, null, ${IMPORTANCE}, true, null
    from tickets where ${isShown(ticketRecord)} and ${OPEN_TICKET}
    union all
    select id, number, scheduled_date, scheduled_time, assignee_id, vendor_id, ${IMPORTANCE}, false, null
    from maintenance left join (
      select id as ticket_id, priority from tickets where system_deleted_at is null and ${OPEN_TICKET}
    ) as pressing using (ticket_id)
    where ${isShown(workOrderRecord)} and ${OPEN_WORK_ORDER}
    union all
    select id, number, date, null, assignee_id, null, ${sql.lit(ORDINARY_IMPORTANCE)}, false, null
    from inspections where ${isShown(inspectionRecord)} and ${OPEN_INSPECTION}
    union all
    select id, number::integer, day, null, assignee_id, null, importance, true, aside from unnest(
      ${each((one) => one.id)}::uuid[],
      ${each((one) => one.due_date)}::date[],
      ${each((one) => one.assignee?.id ?? null)}::uuid[],
      ${each((one) => one.importance)}::integer[],
      ${each((one) => (one.snoozed_until ? 'snoozed' : one.is_minor ? 'minor' : null))}::text[]
    ) with ordinality as notified (id, day, assignee_id, importance, aside, number)`;
}

/** Counts each owner's groups, and picks the ids of the rows to show. */
export async function rankWork(db: Db, query: WorkQuery): Promise<RankedGroup[]> {
  const { today, owner, group, offset, limit } = query;
  const [isEverybody, isNobody] = [owner === 'everybody', owner === 'unassigned'];
  const hasOne = !isEverybody && !isNobody;

  // What is overdue or has no day goes by importance. The rest goes by day and time, after the urgent.
  const order = sql`
    case when name in ('today', 'week', 'later') and importance < 100 then day end nulls first,
    case when name in ('today', 'week', 'later') and importance < 100 then time end,
    importance desc, day, time, number, id`;
  const hasRows = sql`owner_id is null or ${sql.lit(!isEverybody)}
    or (owner_rank <= ${OWNERS_WITH_ROWS} and name = any(${PRESSING_GROUPS}))`;
  const page = sql`ids[${offset + 1}::integer : ${offset + limit}::integer]`;

  const { rows } = await sql<RankedGroup>`
    with owned as (
      select *,
        case when assignee_id is null then
            case when vendor_id in (
              select id from contacts where resource = 'vendors' and system_deleted_at is null
            ) then vendor_id end
          when assignee_id in ${colleaguesWho('write')} then assignee_id
          when assignee_id in ${colleaguesWho('work')} and not needs_office then assignee_id
        end as owner_id,
        coalesce(aside, case when day is null and importance = 100 then 'today'
          when day is null then 'undated' when day < ${today} then 'overdue'
          when day = ${today} then 'today' when day <= ${addDays(today, DAYS_IN_WEEK)} then 'week'
          else 'later' end) as name
      from (${openWork(query)}) as open
      where ${hasOne ? sql`assignee_id = ${owner} or vendor_id = ${owner}` : sql`true`}
    ), grouped as (
      select owner_id, name, count(*) as total, array_agg(id order by ${order}) as ids
      from owned
      where ${hasOne ? sql`owner_id = ${owner}` : isNobody ? sql`owner_id is null` : sql`true`}
        and ${group ? sql`name = ${group}` : sql`true`}
      group by owner_id, name
    ), named as (
      select grouped.*, coalesce(staff.label, contacts.label) as owner_name,
        contacts.id is not null as is_vendor,
        dense_rank() over (order by owner_id is not null, contacts.id is not null,
          lower(coalesce(staff.label, contacts.label)), owner_id) as owner_rank
      from grouped left join staff on staff.id = owner_id left join contacts on contacts.id = owner_id
    )
    select name, total, case when ${hasRows} then ${page} else '{}' end as ids,
      case when owner_id is not null
        then json_build_object('id', owner_id, 'name', owner_name, 'is_vendor', is_vendor) end as owner
    from named order by owner_rank, array_position(${AGENDA_GROUPS}::text[], name)`.execute(db);
  return rows;
}
