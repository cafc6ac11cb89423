import { sql } from 'kysely';
import { groupBy } from '#common/group-by';
import { isOpen } from '#common/operations';
import { shortList } from '#common/terms';
import type { Feature } from '#platform/define';
import type { ErasureRule, UnitOfWork } from '#platform/eventing';
import {
  displayIdOf,
  idsOf,
  redactionOf,
  type LoadedRecord,
  type RecordType,
} from '#platform/records';
import {
  erasureScopeOf,
  findMentions,
  mentions,
  personalRecords,
  recordsAtPlaces,
  type ErasureScope,
} from '#modules/documents';
import { inspectionItemRecord } from '../records/inspection-item.js';
import { inspectionRecord } from '../records/inspection.js';
import { serviceRecord } from '../records/service.js';
import { taskRecord } from '../records/task.js';
import { ticketRecord } from '../records/ticket.js';
import { workOrderRecord } from '../records/work-order.js';

const SEALED_TYPES: RecordType[] = [
  ticketRecord,
  workOrderRecord,
  taskRecord,
  inspectionRecord,
  inspectionItemRecord,
];

/** A record's state or its row, which have the same names. */
interface Values {
  property_id?: string | null;
  entity_id?: string | null;
  service_id?: string | null;
  title?: string;
  description?: string | null;
  waiting_reason?: string | null;
  resolution_notes?: string | null;
  completion_notes?: string | null;
  reason?: string | null;
  notes?: string | null;
  checklist?: { title: string }[] | null;
}

function textsOf(values: Values): string[] {
  const { title, description, waiting_reason, resolution_notes, completion_notes, reason } = values;
  const items = values.checklist?.map((item) => item.title) ?? [];
  const texts = [title, description, waiting_reason, resolution_notes, completion_notes, reason];
  return [...texts, values.notes, ...items].filter((text) => text != null);
}

/** At the contact's own property, a first name is enough. */
const namesToTake = (scope: ErasureScope, { property_id }: Values) =>
  scope.places.has(property_id ?? '')
    ? [...scope.identifiers, ...scope.firstNames]
    : scope.uniqueIdentifiers;

/** A first name alone does not, since it may be an ordinary word, such as May or Lily. */
const namesThatIdentify = (scope: ErasureScope, { property_id }: Values) =>
  scope.places.has(property_id ?? '') ? scope.identifiers : scope.uniqueIdentifiers;

const isOwn = ({ own }: ErasureScope, id: string, { entity_id }: Values) =>
  own.has(id) || own.has(entity_id ?? '');

/** The records of one type, deleted ones too, that are about a contact or have ever named them. */
async function concerning(work: UnitOfWork, type: RecordType, scope: ErasureScope) {
  const isConcerned = (id: string, values: Values) =>
    isOwn(scope, id, values) ||
    textsOf(values).some((text) => mentions(text, namesToTake(scope, values)));

  const { rows } = await sql<Values & { id: string; version: number }>`
    select * from ${sql.table(type.table)} ${type.erasure ? sql`where not erased` : sql``}
  `.execute(work.db);
  // The history shows earlier texts too. Reading those of all other properties' work would take too long.
  const mayHaveNamedThem = ({ version, property_id }: (typeof rows)[number]) =>
    version > 1 && (type === serviceRecord || !property_id || scope.places.has(property_id));
  const candidates = rows.filter((row) => mayHaveNamedThem(row) || isConcerned(row.id, row));

  const steps = await work.pastOf(type, idsOf(candidates));
  const pasts = groupBy(steps, ({ after }) => after.id);
  const versionsOf = (id: string) =>
    (pasts.get(id) ?? []).map(({ after }) => after.state as Values);
  const ids = idsOf(candidates).filter((id) => versionsOf(id).some((one) => isConcerned(id, one)));

  return (await work.findAll(type, ids)).map((record) => ({
    record,
    versions: versionsOf(record.id),
  }));
}

/** The event that takes the contact's name and numbers out of every version of a record's text. */
function redactionFor(scope: ErasureScope, versions: Values[]) {
  const names = versions.flatMap((values) => namesToTake(scope, values));
  const wanted = [...new Set(names)];
  const past = versions.map((data) => ({ type: '', data }));
  return redactionOf(past, (text) => findMentions(text, wanted));
}

/**
 * What is about the contact loses all its text, which has one key. The rest loses only their name. That
 * includes what a visit copied from its service, whose text has no key, so that the visits carry on.
 */
const planErasure = (work: UnitOfWork, contactId: string) =>
  work.once(`work concerning ${contactId}`, async () => {
    const scope = await erasureScopeOf(work, contactId);
    const services = await concerning(work, serviceRecord, scope);
    const ofServices = new Set(services.flatMap(({ versions }) => versions.flatMap(textsOf)));

    const isAboutThem = (id: string, values: Values) =>
      isOwn(scope, id, values) ||
      textsOf(values)
        .filter((text) => !(values.service_id && ofServices.has(text)))
        .some((text) => mentions(text, namesThatIdentify(scope, values)));

    const erased: LoadedRecord[] = [];
    const named = [...services];
    for (const type of SEALED_TYPES) {
      for (const found of await concerning(work, type, scope)) {
        const { record, versions } = found;
        if (versions.some((values) => isAboutThem(record.id, values))) erased.push(record);
        else named.push(found);
      }
    }

    const redacted = named.flatMap(({ record, versions }) => {
      const event = redactionFor(scope, versions);
      return event ? { record, event } : [];
    });
    return { erased, redacted };
  });

const nameOf = (record: LoadedRecord) => `${record.type.noun.one} ${displayIdOf(record)}`;

function describeErased(erased: LoadedRecord[]): string[] {
  const ids = new Set(idsOf(erased));
  return erased.flatMap((record) => {
    if (record.type === inspectionRecord) return `The notes of ${nameOf(record)} and of its items`;
    if (record.type !== inspectionItemRecord) return `The title and notes of ${nameOf(record)}`;

    const isMentioned = ids.has(Reflect.get(record.state, 'inspection_id') as string);
    return isMentioned ? [] : `The notes of ${nameOf(record)}`;
  });
}

const erasureRule: ErasureRule = {
  /** Work that is still to be done needs its text. */
  async refusals(work, person) {
    return (await planErasure(work, person.id)).erased
      .filter(({ deleted, state }) => !deleted && isOpen(Reflect.get(state, 'status') as string))
      .map(
        (record) => `The ${nameOf(record)} concerns them and is still open. Finish or delete it`,
      );
  },

  async effects(work, person) {
    const { erased, redacted } = await planErasure(work, person.id);
    const named = shortList(redacted.map(({ record }) => displayIdOf(record)));

    return {
      goes: [
        ...describeErased(erased),
        ...(redacted.length > 0 ? [`Their name and numbers in ${named}`] : []),
      ],
      stays: erased.some(({ type }) => type === inspectionRecord)
        ? ["The names, conditions and amounts of their inspections' items"]
        : [],
    };
  },

  async onErase(work, person) {
    const { erased, redacted } = await planErasure(work, person.id);
    for (const { type, id } of erased) {
      work.record(type, id, type.erasure?.events.map((event) => ({ type: event, data: {} })) ?? []);
    }
    for (const { record, event } of redacted) work.record(record.type, record.id, [event]);
  },
};

export const erasureFeature: Feature = {
  erasureRules: [erasureRule],
  extensions: [
    personalRecords.extend(sql`
      select tickets.id, tenant_id from tickets join tenancy_tenants using (tenancy_id)
      union all
      select maintenance.id, tenant_id
      from maintenance join tickets on tickets.id = ticket_id
      join tenancy_tenants as link on link.tenancy_id = tickets.tenancy_id
      union all
      select maintenance.id, tenant_id
      from maintenance join inspections on inspections.id = inspection_id
      join tenancy_tenants as link on link.tenancy_id = inspections.tenancy_id
      where inspection_item_id is not null
      union all
      select tasks.id, tenant_id from tasks join tenancy_tenants on tenancy_id = entity_id
      union all
      select id, entity_id from tasks where entity_type = 'contact'`),
    ...[...SEALED_TYPES, serviceRecord].map(({ table }) =>
      recordsAtPlaces.extend(sql`select id, property_id from ${sql.table(table)}`),
    ),
  ],
};
