import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { ChangeHandler, UnitOfWork } from '#platform/eventing';
import {
  fieldsOf,
  idsOf,
  type LoadedRecord,
  type Numbered,
  type RecordType,
} from '#platform/records';
import { anyOf, type Db } from '#platform/storage';
import { chargeRecord, chargesUpTo, isAgreedFor, type ChargeFields } from '#modules/billing';
import { documentRecord } from '#modules/documents';
import { tenancyRecord } from '#modules/leasing';
import { contactRecord, fullName, liveLinks, type Link } from '#modules/people';
import { propertyLeaseRecord, propertyRecord, type RentChange } from '#modules/portfolio';
import { requestStatus } from './views.js';

/* A PDF never changes, so it can fall behind the tenancy or lease that it is filed under. */

/** Fields that follow from money, or record what happened. Any other is taken for a term. */
const NOT_A_TERM =
  /^(deposit_(paid|refund)_|stamp_duty_|termination_(requested|approved|notes)|(bill_from|signed_date|renewal_date|term|deposit_months)$)/;

/** Gives records as they stood at some moment, without those that did not exist yet. */
type Reader = <State extends Numbered>(
  type: RecordType<State>,
  ids: string[],
) => Promise<LoadedRecord<State>[]>;

type Terms = Record<string, unknown>;

function ownTerms({
  type,
  state,
}: LoadedRecord<Numbered & { rent_changes?: RentChange[] }>): Terms {
  const values: Terms = { ...state };
  const terms = [...fieldsOf(type.fields)]
    .filter(([name]) => !NOT_A_TERM.test(name))
    // A form sends `false` for a box that was never set.
    .map(
      ([name, { label }]) =>
        [label.toLowerCase(), values[name] === false ? null : (values[name] ?? null)] as const,
    );
  return { ...Object.fromEntries(terms), 'rent changes': state.rent_changes ?? [] };
}

async function partiesOf(read: Reader, links: Link[]) {
  const live = liveLinks(links);
  const contacts = await read(
    contactRecord,
    live.map((link) => link.contact_id),
  );
  return [
    live.map((link) => [
      link.contact_id,
      link.main,
      link.relationship_start_date,
      link.relationship_end_date,
    ]),
    contacts.map(({ state }) => [fullName(state), state.contact_id_number ?? null]),
  ];
}

async function termsOf(work: UnitOfWork, id: string, read: Reader): Promise<Terms | undefined> {
  const [lease] = await read(propertyLeaseRecord, [id]);
  if (lease) {
    const [property] = await read(propertyRecord, [lease.state.property_id]);
    return {
      ...ownTerms(lease),
      landlords: await partiesOf(read, property?.state.landlords ?? []),
    };
  }
  const [tenancy] = await read(tenancyRecord, [id]);
  if (!tenancy) return undefined;

  const charges = await read(chargeRecord, idsOf(await chargesUpTo(work, tenancy)));
  return {
    ...ownTerms(tenancy),
    cancellation: tenancy.state.cancelled_on ?? null,
    tenants: await partiesOf(read, tenancy.state.tenants),
    'charges and discounts': charges
      .filter((charge) => isAgreedFor({ ...tenancy.state, id }, charge))
      .map(({ state: one }) => [
        one.description,
        one.amount,
        one.frequency,
        one.start_date,
        one.end_date ?? null,
      ]),
  };
}

async function changedSince(work: UnitOfWork, id: string, readEarlier: Reader): Promise<string[]> {
  const then = await termsOf(work, id, readEarlier);
  const now = await termsOf(work, id, (type, ids) => work.findAll(type, ids));
  if (!then || !now) return [];
  return Object.keys(now).filter((name) => !isDeepStrictEqual(then[name], now[name]));
}

/** The names of the terms that are no longer what they were when the document was filed. */
export async function termsChangedSinceFiling(work: UnitOfWork, documentId: string) {
  const [filing] = await work.pastOf(documentRecord, [documentId]);
  const document = await work.find(documentRecord, documentId);
  if (!filing || !document) return [];

  return changedSince(work, document.state.primary.entity_id, async (type, ids) => {
    const steps = await work.pastOf(type, ids);
    const earlier = steps.filter(({ event }) => event.position < filing.event.position);
    return ids.flatMap((id) => earlier.findLast(({ after }) => after.id === id)?.after ?? []);
  });
}

/** The documents that are out for signature and have terms from a record. */
async function documentsBeingSigned(db: Db, sourceId: string) {
  const isSource = (column: string) => sql`${sql.ref(column)} = ${anyOf([sourceId])}`;
  const { rows } = await sql<{ display_id: string; entity_id: string }>`
    select documents.display_id, entity_id from (
      select ${sourceId}::uuid
      union select tenancy_id from tenancy_tenants where ${isSource('tenant_id')}
      union select own.id from tenancies as source join tenancies as own using (payment_reference)
        where ${isSource('source.id')}
      union select id from property_leases where ${isSource('property_id')}
      union select id from property_leases join property_landlords using (property_id)
        where ${isSource('landlord_id')}
    ) as subjects (entity_id)
    join document_links as link using (entity_id)
    join documents on documents.id = link.document_id and relationship_type = 'primary'
    join signature_requests as request on request.document_id = documents.id
    where request.status = 'open' and ${requestStatus()} = 'open'`.execute(db);
  return rows;
}

async function warnOfOpenRequests(work: UnitOfWork, sourceId: string) {
  for (const { display_id, entity_id } of await documentsBeingSigned(work.db, sourceId)) {
    const changed = await changedSince(work, entity_id, async (type, ids) =>
      (await work.findAll(type, ids)).flatMap((record) => work.before(record) ?? []),
    );
    if (changed.length === 0) continue;
    work.warn(
      `Document ${display_id} is out for signature, and does not have this change (${changed.join(', ')}). Withdraw the request if it should`,
    );
  }
}

const followCharge: ChangeHandler<ChargeFields & Numbered> = {
  type: chargeRecord,
  onChange: (work, { state }) => warnOfOpenRequests(work, state.tenancy_id),
};

export const followTerms = [
  followCharge,
  ...[tenancyRecord, propertyLeaseRecord, propertyRecord, contactRecord].map(
    (type): ChangeHandler => ({
      type,
      async onChange(work, { id }, before) {
        if (before) await warnOfOpenRequests(work, id);
      },
    }),
  ),
];
