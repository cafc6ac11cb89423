import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import {
  AmendFields,
  completeValues,
  PartialFields,
  Uuid,
  Version,
  withErrorPath,
} from '#platform/records';
import {
  checkContactReference,
  ContactFields,
  contactRecord,
  createContact,
} from '#modules/people';
import { addLease, correctLease } from '../property-leases/commands.js';
import { PropertyLeaseFields, propertyLeaseRecord } from '../property-leases/property-lease.js';
import { shownLeaseFirst } from '../property-leases/view.js';

/* The parts of a property's form that are about other records. */

/** The details of a new agent. With an `id`, an existing agent that the client has sent back. */
export class AgentEntry extends AmendFields(ContactFields, {
  contact_first_name: { required: 'Agent first name required', unless: 'id' },
}) {
  @Uuid('Agent') id?: string | null;
}

/** Changes to the lease with this `id`, or else to the lease that the property shows. */
export class LeaseEntry extends PartialFields(PropertyLeaseFields) {
  @Uuid('Lease') id?: string | null;
  @Version() version?: number | null;
}

interface AgentChoice {
  acquisition_agent_id?: string | null;
  agent?: AgentEntry | null;
}

/**
 * Returns the id of a new or chosen agent, null to clear the agent, or undefined for no change. A
 * property that is sent back has both `agent` and `acquisition_agent_id`, and the changed field
 * wins.
 */
export async function resolveAgent(
  work: UnitOfWork,
  choice: AgentChoice,
  currentId: string | null = null,
) {
  const { agent, acquisition_agent_id: id } = choice;
  const idWasChanged = id !== undefined && id !== currentId;

  if (agent && !agent.id) {
    if (idWasChanged && id !== null) {
      throw new InvalidInput({ agent: 'Give either an existing agent or a new one' });
    }
    return withErrorPath('agent', () => createContact(work, 'Property Agent', agent));
  }
  if (idWasChanged)
    return id && checkContactReference(work, 'Property Agent', 'acquisition_agent_id', id);
  if (agent?.id) {
    const given = { details: agent, isLinked: agent.id === currentId };
    return checkContactReference(work, 'Property Agent', 'agent.id', agent.id, given);
  }

  // A deleted agent is also shown as null. Keep the id, so that restoring the agent relinks them.
  const current =
    agent === null && currentId ? await work.find(contactRecord, currentId) : undefined;
  return current && !current.deleted ? null : undefined;
}

async function shownLeaseId(work: UnitOfWork, propertyId: string): Promise<string | undefined> {
  const lease = await work.db
    .selectFrom('property_leases')
    .select('id')
    .where('property_id', '=', propertyId)
    .where('system_deleted_at', 'is', null)
    .orderBy(shownLeaseFirst(work.today))
    .limit(1)
    .executeTakeFirst();
  return lease?.id;
}

/** Corrects one of the property's leases, or adds a lease if the property has none. */
export async function applyLeaseEntry(
  work: UnitOfWork,
  propertyId: string,
  entry: LeaseEntry | null,
) {
  const id = entry?.id ?? (await shownLeaseId(work, propertyId));
  if (entry) await withErrorPath('lease', () => correctOrAdd(work, propertyId, id, entry));
  else if (id) throw new InvalidInput({ lease: 'A lease cannot be cleared; delete it instead' });
}

async function correctOrAdd(
  work: UnitOfWork,
  propertyId: string,
  id: string | undefined,
  entry: LeaseEntry,
) {
  if (id === undefined) {
    await addLease(work, propertyId, completeValues(PropertyLeaseFields, entry));
    return;
  }

  const lease = await work.referenced(propertyLeaseRecord, 'id', id);
  if (lease.state.property_id !== propertyId) {
    throw new InvalidInput({ id: 'This lease belongs to another property' });
  }
  await correctLease(work, { ...entry, id });
}
