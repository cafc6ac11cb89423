import { sql } from 'kysely';
import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import type { Document } from '../records/document.js';
import { documentRecord } from '../records/record.js';
import { erasureScopeOf, identifiersOf, peopleOf, type ErasureScope } from './erasure-scope.js';
import { mentions } from './mentions.js';

/** What an erasure does to a document. `unclear` leaves an ID document that may be anybody's. */
export type Outcome = 'removed' | 'renamed' | 'unclear';

/** The documents in the scope, and those elsewhere that name the contact or may once have. */
async function findCandidates(work: UnitOfWork, { own, places, uniqueIdentifiers }: ErasureScope) {
  const wasCorrected = sql<boolean>`exists (
    select from events where record_id = documents.id and type = 'DocumentCorrected')`;
  const rows = await work.db
    .selectFrom('documents')
    .innerJoin('document_links', 'document_id', 'id')
    .select(['id', 'entity_type', 'entity_id', 'document_title', 'file_name'])
    .select(wasCorrected.as('was_corrected'))
    .where('relationship_type', '=', 'primary')
    .where('erased', '=', false)
    .orderBy('number')
    .execute();

  // Another contact's document is sealed under that contact's key, which this erasure cannot end.
  const mayNameThem = (row: (typeof rows)[number]) =>
    row.entity_type !== 'contact' &&
    (row.was_corrected || mentions(`${row.document_title} / ${row.file_name}`, uniqueIdentifiers));
  const candidates = [
    ...rows.filter((row) => own.has(row.entity_id)),
    ...rows.filter(
      (row) => !own.has(row.entity_id) && (places.has(row.entity_id) || mayNameThem(row)),
    ),
  ];
  return work.findAll(
    documentRecord,
    candidates.map(({ id }) => id),
  );
}

async function outcomeFor(
  work: UnitOfWork,
  { id, state }: LoadedRecord<Document>,
  contactId: string,
  scope: ErasureScope,
): Promise<Outcome | undefined> {
  const { entity_type, entity_id } = state.primary;
  const isId = state.document_type === 'ID Document';
  const sharedWith = scope.own.get(entity_id);
  const isPortrait = state.document_type === 'Photo' && entity_id === contactId;
  if (sharedWith?.length === 0) return isId || isPortrait ? 'removed' : 'renamed';

  // The record does not say whose the document is, so its titles and its file's name have to.
  const steps = await work.pastOf(documentRecord, [id]);
  const texts = steps.flatMap(({ after }) => [after.state.document_title, after.state.file_name]);
  const namesAny = (names: string[]) => texts.some((text) => mentions(text, names));

  const isLinked = sharedWith !== undefined || scope.places.has(entity_id);
  const isNamed =
    !state.name_erased && namesAny(isLinked ? scope.identifiers : scope.uniqueIdentifiers);
  if (!isId || (!isLinked && !isNamed)) return isNamed ? 'renamed' : undefined;

  const people = sharedWith ?? (await peopleOf(work.db, entity_id));
  const others = people.filter((other) => other !== contactId);
  if (namesAny(await identifiersOf(work, others))) return isNamed ? 'renamed' : undefined;

  const wasOnlyTenant = entity_type === 'room' && others.length === 0;
  return isNamed || wasOnlyTenant ? 'removed' : 'unclear';
}

/** The documents, deleted ones too, that erasing a contact concerns, as they were before it began. */
export const planDocumentErasure = (work: UnitOfWork, contactId: string) =>
  work.once(`documents of ${contactId}`, async () => {
    const scope = await erasureScopeOf(work, contactId);
    const plan: { document: LoadedRecord<Document>; outcome: Outcome }[] = [];

    for (const document of await findCandidates(work, scope)) {
      const outcome = await outcomeFor(work, document, contactId, scope);
      if (outcome) plan.push({ document, outcome });
    }
    return plan;
  });
