import { sql } from 'kysely';
import { capitalise } from '#common/terms';
import { maskFor } from '#platform/auth';
import type { ExportColumn } from '#platform/formats/spreadsheets';
import { valueAt, type ExportContext } from '#modules/exports';
import type { ContactSummary } from '#modules/people';
import type { PersonRole } from '../columns/people.js';
import { isAnyOf } from '../rows/lookups.js';

/* The cells that identify the people in an exported row, so that an import finds them again. */

/** An ID number is exported only for people who share an email or a name, as a couple may. */
async function disambiguatingIdNumbers(
  { snapshot, caller }: ExportContext,
  people: ContactSummary[],
) {
  const emails = people.flatMap((one) => one.personal_email ?? []);
  const names = people.map((one) => one.name);

  const { rows } = await sql<{ id: string; contact_id_number: string }>`
    select id, contact_id_number from (
      select id, contact_id_number,
        count(personal_email) over (partition by resource, lower(personal_email)) as by_email,
        count(*) over (partition by resource, lower(label)) as by_name
      from contacts
      where system_deleted_at is null
        and (${isAnyOf('personal_email', emails)} or ${isAnyOf('label', names)})
    ) as alike
    where contact_id_number is not null and (by_email > 1 or by_name > 1)`.execute(snapshot);

  return new Map(maskFor(caller, rows).map((row) => [row.id, row.contact_id_number]));
}

/** Returns a function that gives the cells, such as `tenant_name`, for any of these people. */
export async function personCellsFor(context: ExportContext, everybody: ContactSummary[]) {
  const idNumbers = await disambiguatingIdNumbers(context, everybody);

  return (role: PersonRole, main?: ContactSummary | null, people: ContactSummary[] = []) => ({
    [`${role}_name`]: main?.name,
    [`${role}_email`]: main?.personal_email,
    [`${role}_id_number`]: main && idNumbers.get(main.id),
    [`co_${role}_emails`]: people
      .filter((one) => one !== main)
      .map((one) => idNumbers.get(one.id) ?? one.personal_email ?? one.name)
      .join('; '),
  });
}

export function idNumberColumn(role: PersonRole): ExportColumn<object> {
  return {
    label: `${capitalise(role)} ID number`,
    kind: 'text',
    value: (line) => valueAt(line, `${role}_id_number`) as string | undefined,
  };
}
