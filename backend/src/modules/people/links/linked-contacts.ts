import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { OptionalDay } from '#platform/api';
import { checkNotDeleted, type UnitOfWork } from '#platform/eventing';
import type { LoadedRecord, RecordType } from '#platform/records';
import type { Db } from '#platform/storage';
import { contactRecord } from '../contacts/record.js';
import { ContactSummary } from '../contacts/resource.js';
import { liveLinks, type Link } from './links.js';

/** A contact as the record that links to it shows it. */
export class LinkedContact extends ContactSummary {
  @OptionalDay() relationship_start_date!: Day | null;
  @OptionalDay() relationship_end_date!: Day | null;
}

/** Restoring a record restores its links, so the linked contacts must be restored first. */
export async function checkContactsAreLive(
  work: UnitOfWork,
  restored: LoadedRecord,
  links: Link[],
) {
  const ids = liveLinks(links).map((link) => link.contact_id);
  for (const contact of await work.findAll(contactRecord, ids)) checkNotDeleted(restored, contact);
}

/** The ids of the records whose `list` ever held a contact. Only the log has removed links. */
export async function everLinkedTo(db: Db, contactId: string, type: RecordType, list: string) {
  const { rows } = await sql<{ record_id: string }>`
    select distinct record_id from events
    where record_type = ${sql.lit(type.name)}
      and data -> ${sql.lit(list)} @> ${JSON.stringify([{ contact_id: contactId }])}`.execute(db);
  return rows.map((row) => row.record_id);
}
