import { sql } from 'kysely';
import { capitalise } from '../../../../common/terms.js';
import { asSeenBy, type TableColumn } from '../../platform/index.js';
import type { Part } from '../imports/index.js';
import type { ContactSummary } from '../people/index.js';
import type { Reading } from './layout.js';
import { valueAt } from './view-columns.js';

/* How a property's or a tenancy's line names its people, so that an import finds them again. */

/** The ID numbers of those who share an email or a name, as a couple may. Nobody else's is given. */
async function tellingApart({ snapshot, caller }: Reading, people: ContactSummary[]) {
  const isAmong = (column: string, texts: (string | null)[]) =>
    sql`lower(${sql.ref(column)}) in (select lower(unnest(${texts}::text[])))`;

  const { rows } = await sql<{ id: string; contact_id_number: string }>`
    select id, contact_id_number from (
      select id, contact_id_number,
        count(personal_email) over (partition by resource, lower(personal_email)) as by_email,
        count(*) over (partition by resource, lower(label)) as by_name
      from contacts
      where system_deleted_at is null and (
        ${isAmong(
          'personal_email',
          people.map((one) => one.personal_email),
        )}
        or ${isAmong(
          'label',
          people.map((one) => one.name),
        )})
    ) as alike
    where contact_id_number is not null and (by_email > 1 or by_name > 1)`.execute(snapshot);

  return new Map(asSeenBy(caller, rows).map((row) => [row.id, row.contact_id_number]));
}

/** Gives a way to turn any of these people into the cells of a part. */
export async function namingOf(reading: Reading, everybody: ContactSummary[]) {
  const idNumbers = await tellingApart(reading, everybody);

  return (part: Part, main?: ContactSummary | null, people: ContactSummary[] = []) => ({
    [`${part}_name`]: main?.name,
    [`${part}_email`]: main?.personal_email,
    [`${part}_id_number`]: main && idNumbers.get(main.id),
    [`co_${part}_emails`]: people
      .filter((one) => one !== main)
      .map((one) => idNumbers.get(one.id) ?? one.personal_email ?? one.name)
      .join('; '),
  });
}

export function idNumberColumn(part: Part): TableColumn<object> {
  return {
    label: `${capitalise(part)} ID number`,
    kind: 'text',
    value: (line) => valueAt(line, `${part}_id_number`) as string | undefined,
  };
}
