import { sql, type RawBuilder } from 'kysely';
import { ExtensionPoint } from '#platform/define';
import type { UnitOfWork } from '#platform/eventing';
import { idsOf, subjectTypes } from '#platform/records';
import type { Db } from '#platform/storage';
import { contactRecord } from '#modules/people';
import { hasSeveralWords, mentions, namesOf, numbersOf } from './mentions.js';

/**
 * Queries for who has ever been linked to a place, which is a room, a property or a lease. Each
 * selects one column, `id`. They read the log, because the tables do not keep removed links.
 */
interface PlaceLinks {
  placesOf(contactId: string): RawBuilder<unknown>;
  peopleOf(placeId: string): RawBuilder<unknown>;
}

export const placeLinks = new ExtensionPoint<PlaceLinks>();

/**
 * Queries for the records that are about people, as a tenancy is about its tenants and a bill about
 * its payee. Each selects a record's id and a contact's id. The record's children count too.
 */
export const personalRecords = new ExtensionPoint<RawBuilder<unknown>>();

/**
 * Queries for the records that count as part of a place, as a ticket does of its property. Each selects
 * a record's id and the place's id.
 */
export const recordsAtPlaces = new ExtensionPoint<RawBuilder<unknown>>();

/** Where a contact's documents and comments are, and how to recognise the contact in a text. */
export interface ErasureScope {
  /** The contact and the records about them, each with the other people whom it is about. */
  own: Map<string, string[]>;
  places: Set<string>;
  /** Every whole name and number that the contact has had. */
  identifiers: string[];
  firstNames: string[];
  /** The identifiers that are safe to look for anywhere: no single word, and no namesake's name. */
  uniqueIdentifiers: string[];
}

async function selectIds(db: Db, query: (links: PlaceLinks) => RawBuilder<unknown>) {
  const all = sql.join(placeLinks.parts.map(query), sql` union all `);
  const { rows } = await sql<{ id: string }>`select distinct id from (${all}) as linked`.execute(
    db,
  );
  return rows.map((row) => row.id);
}

/** The tenants of a room, the landlords of a lease, or the tenants and landlords of a property. */
export const peopleOf = (db: Db, placeId: string) =>
  selectIds(db, (links) => links.peopleOf(placeId));

async function placesOf(db: Db, contactId: string): Promise<Set<string>> {
  const places = await selectIds(db, (links) => links.placesOf(contactId));
  const none = sql`select null::uuid, null::uuid`;
  const { rows } = await sql<{ id: string }>`
    select id from (${sql.join([none, ...recordsAtPlaces.parts], sql` union all `)}) as at (id, place_id)
    where place_id = any(${places})`.execute(db);
  return new Set([...places, ...idsOf(rows)]);
}

async function ownRecords(db: Db, contactId: string): Promise<ErasureScope['own']> {
  const children = subjectTypes().flatMap(({ table, parent }) =>
    parent ? sql`select id, ${sql.ref(parent.field)} from ${sql.table(table)}` : [],
  );
  const { rows } = await sql<{ id: string; others: string[] }>`
    with recursive own as (
      select id, array_remove(array_agg(distinct contact_id), ${contactId})::text[] as others
      from (${sql.join(personalRecords.parts, sql` union all `)}) as links (id, contact_id)
      group by id having bool_or(contact_id = ${contactId})
      union
      select child.id, others
      from own join (${sql.join(children, sql` union all `)}) as child (id, parent_id)
        on parent_id = own.id
    ) table own`.execute(db);

  return new Map([[contactId, []], ...rows.map(({ id, others }) => [id, others] as const)]);
}

/** Earlier names count, since a text may be older than a correction. */
async function versionsOf(work: UnitOfWork, contactIds: string[]) {
  return (await work.pastOf(contactRecord, contactIds)).map(({ after }) => after.state);
}

export async function identifiersOf(work: UnitOfWork, contactIds: string[]): Promise<string[]> {
  const versions = await versionsOf(work, contactIds);
  return [...new Set([...versions.flatMap(namesOf), ...versions.flatMap(numbersOf)])];
}

async function findScope(work: UnitOfWork, contactId: string): Promise<ErasureScope> {
  const versions = await versionsOf(work, [contactId]);
  const others = await work.db
    .selectFrom('contacts')
    .select('label')
    .where('id', '!=', contactId)
    .where('erased', '=', false)
    .execute();
  const uniqueNames = versions
    .map((version) => namesOf(version).filter(hasSeveralWords))
    .filter((names) => !others.some(({ label }) => mentions(label, names)));

  return {
    own: await ownRecords(work.db, contactId),
    places: await placesOf(work.db, contactId),
    identifiers: await identifiersOf(work, [contactId]),
    firstNames: versions.map((version) => version.contact_first_name),
    uniqueIdentifiers: [...uniqueNames.flat(), ...versions.flatMap(numbersOf)],
  };
}

export const erasureScopeOf = (work: UnitOfWork, contactId: string) =>
  work.once(`erasure scope of ${contactId}`, () => findScope(work, contactId));
