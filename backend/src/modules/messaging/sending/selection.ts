import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import type { SendableKind } from '#common/messages';
import type { Role } from '#common/options';
import { roleAllows } from '#common/permissions';
import { capitalise } from '#common/terms';
import { Forbidden, InvalidInput } from '#platform/errors';
import { idsOf } from '#platform/records';
import type { Db } from '#platform/storage';
import { countedMonthFilter, openDebts } from '#modules/billing';
import { currentTenancy } from '#modules/leasing';
import { SENDABLE } from '../kinds/index.js';
import type { MessageContent, SendMessages } from './requests.js';

export function checkMaySend(kind: SendableKind, role?: Role): void {
  if (role && !roleAllows(role, SENDABLE[kind].permission)) throw new Forbidden();
}

export function checkContent({ kind, subject, body }: MessageContent, role?: Role): void {
  checkMaySend(kind, role);
  if (kind !== 'notice' || (subject && body)) return;

  throw new InvalidInput({
    ...(!subject && { subject: 'Subject is required' }),
    ...(!body && { body: 'Text is required' }),
  });
}

function conditionFor({ kind, ids, month, run_id }: SendMessages, today: Day) {
  const ways = [ids, month, run_id].filter((way) => way != null);
  if (ways.length > 1)
    throw new InvalidInput({ month: 'Give only one of a month, a rent run and a list' });

  if (ids) return sql`id = any(${ids})`;
  if (kind === 'invoice' && month) return countedMonthFilter('invoices').where([month], today);
  if (kind === 'invoice' && run_id) return sql`run_id = ${run_id}`;
  if (kind === 'reminder' && ways.length === 0) {
    return sql`id in (
      select ${currentTenancy('owing.payment_reference', today)}
      from ${openDebts(sql`due_date < ${today}`)} as debts join tenancies as owing on owing.id = tenancy_id)`;
  }
  throw new InvalidInput(
    kind === 'invoice' ? { month: 'Month is required' } : { ids: 'Choose what to send' },
  );
}

/** The ids of the records that a request is about, in order. */
export async function selectRecords(db: Db, request: SendMessages, today: Day): Promise<string[]> {
  const { table, noun } = SENDABLE[request.kind].about;
  const { rows } = await sql<{ id: string }>`
    select id from ${sql.table(table)}
    where system_deleted_at is null and ${conditionFor(request, today)} order by number`.execute(
    db,
  );

  if (rows.length < (request.ids?.length ?? 0))
    throw new InvalidInput({ ids: `${capitalise(noun.one)} not found` });
  return idsOf(rows);
}
