import { Controller, Query } from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import { sql } from 'kysely';
import { dayInSingapore } from '#common/calendar';
import { groupBy } from '#common/group-by';
import { AGENDA_GROUPS, type AgendaGroupName } from '#common/operations';
import { roleAllows } from '#common/permissions';
import { ReadRoute } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { Forbidden, InvalidInput } from '#platform/errors';
import { Choice, Integer, isUuid, parseInput, RecordTypes, Text } from '#platform/records';
import { Database } from '#platform/storage';
import { NotificationReader, type FoundNotification } from '#modules/notifications';
import { rankWork } from './rank-work.js';
import { readWork } from './read-work.js';
import { IS_URGENT_AND_UNTAKEN } from './urgent-tickets.js';
import { WorkAgenda, type WorkItem } from './views.js';

const OWNERS = 'me, unassigned, everybody, or the id of a colleague or a vendor';
const MAX_ROWS = 100;
const MAX_ROWS_FOR_EVERYBODY = 10;
const MAX_URGENT = 5;

class AgendaRequest {
  @Text('Owner', { default: 'me', normalise: (text) => text.toLowerCase() }) owner!: string;
  @Choice('Group', AGENDA_GROUPS) group?: AgendaGroupName | null;
  @Integer('Offset', { max: 1_000_000 }) offset!: number;
  @Integer('Limit', { max: MAX_ROWS }) limit!: number;
}

function parseRequest(query: Record<string, unknown>, caller: Caller) {
  const { offset = 0, limit = MAX_ROWS_FOR_EVERYBODY } = query;
  const numbers = { offset: Number(offset), limit: Number(limit) };
  const request = parseInput(AgendaRequest, { ...query, ...numbers });
  const owner = request.owner === 'me' ? caller.id : request.owner;

  if (owner !== caller.id && !roleAllows(caller.role, 'read')) throw new Forbidden();
  if (!['unassigned', 'everybody'].includes(owner) && !isUuid(owner)) {
    throw new InvalidInput({ owner: `Owner must be ${OWNERS}` });
  }
  if (owner === 'everybody' && request.limit > MAX_ROWS_FOR_EVERYBODY) {
    throw new InvalidInput({ limit: `For everybody, limit is at most ${MAX_ROWS_FOR_EVERYBODY}` });
  }
  return { owner, group: request.group, offset: request.offset, limit: request.limit };
}

@ApiTags('home')
@Controller('agenda')
export class AgendaController {
  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
    private readonly notifications: NotificationReader,
  ) {}

  @ReadRoute('', WorkAgenda, 'Open work and notifications, by owner and by day', 'signed_in')
  @ApiQuery({ name: 'owner', type: String, required: false, description: OWNERS })
  @ApiQuery({ name: 'group', enum: AGENDA_GROUPS, required: false })
  @ApiQuery({ name: 'offset', type: 'integer', required: false, description: 'In each group' })
  @ApiQuery({ name: 'limit', type: 'integer', required: false, description: 'For each group' })
  async read(
    @Query() query: Record<string, unknown>,
    @SignedIn() caller: Caller,
  ): Promise<WorkAgenda> {
    const request = parseRequest(query, caller);
    const today = dayInSingapore();
    const isOffice = roleAllows(caller.role, 'read');

    const [found, urgent] = isOffice
      ? await Promise.all([this.notifications.findAll(caller), this.findUrgent()])
      : [[], []];
    const notifications = found.filter(
      ({ is_about_work, assignee }) =>
        !is_about_work && (!isUuid(request.owner) || assignee?.id === request.owner),
    );
    const groups = await rankWork(this.db, { ...request, today, caller, notifications });

    const urgentShown = urgent.slice(0, MAX_URGENT);
    const shown = [...groups.flatMap(({ ids }) => ids), ...urgentShown];
    const itemOf = await this.readItems(shown, notifications, caller);

    const sections = [...groupBy(groups, ({ owner }) => owner?.id).values()].map((own) => ({
      owner: own[0]?.owner ?? null,
      groups: own.map(({ owner, name, total, ids }) => ({
        name,
        total,
        items: ids.flatMap((id) => itemOf(id, owner === null)),
      })),
    }));
    const items = urgentShown.flatMap((id) => itemOf(id, true));
    return { today, sections, urgent: { total: urgent.length, items } };
  }

  private async findUrgent(): Promise<string[]> {
    const { rows } = await sql<{ id: string }>`
      select id from tickets where system_deleted_at is null and ${IS_URGENT_AND_UNTAKEN}
      order by due_date, number`.execute(this.db);
    return rows.map(({ id }) => id);
  }

  /** The returned function gives nothing for a record that has gone in the meantime. */
  private async readItems(ids: string[], found: FoundNotification[], caller: Caller) {
    const wanted = new Set(ids);
    const [allWork, notifications] = await Promise.all([
      readWork(this.db, this.types, caller, ids),
      this.notifications.describe(
        found.filter(({ id }) => wanted.has(id)),
        caller,
      ),
    ]);

    return (id: string, isUnowned: boolean): WorkItem[] => {
      const work = allWork.find((one) => one.id === id) ?? null;
      const notification = notifications.find((one) => one.id === id) ?? null;
      const named = work?.assignee ?? work?.vendor_name ?? notification?.assignee;
      const needs_new_owner = isUnowned && Boolean(named);
      return (work ?? notification) ? [{ work, notification, needs_new_owner }] : [];
    };
  }
}
