import { LEASE_FILE_TYPES } from '#common/files';
import { districtOf } from '#common/singapore/districts';
import { CorrectionOf } from '#platform/define';
import { Requires, type UnitOfWork } from '#platform/eventing';
import {
  changedValues,
  Flag,
  followSuggestion,
  givenValues,
  Nested,
  NestedList,
  Uuid,
  withErrorPath,
} from '#platform/records';
import { attachUpload, UploadReference } from '#modules/documents';
import { LinkEntry, resolveLinks, type LinkKind } from '#modules/people';
import { addLease } from '../property-leases/commands.js';
import { PropertyLeaseFields } from '../property-leases/property-lease.js';
import { PropertyFields } from '../records/property-fields.js';
import { changeLandlords, propertyRecord } from '../records/property.js';
import { AgentEntry, applyLeaseEntry, LeaseEntry, resolveAgent } from './agent-and-lease.js';
import { checkCodeIsFree } from './rules.js';

const NO_LANDLORD = 'At least one landlord is required';

/** An existing landlord by `landlord_id`, or the details of a new one. */
export class LandlordEntry extends LinkEntry('landlord_id') {
  @Uuid('Landlord') landlord_id?: string | null;
  @Flag('Main landlord') main_landlord?: boolean | null;
}

const LANDLORD_LINKS: LinkKind<LandlordEntry> = {
  contactType: 'Landlord',
  emptyMessage: NO_LANDLORD,
  read: (entry) => ({ id: entry.landlord_id, main: entry.main_landlord }),
};

@Requires('write')
export class CreateProperty extends PropertyFields {
  @Nested('New agent', AgentEntry) agent?: AgentEntry | null;
  @Nested('Lease', PropertyLeaseFields, { required: true }) lease!: PropertyLeaseFields;
  @NestedList('Landlords', LandlordEntry, { required: NO_LANDLORD }) landlords!: LandlordEntry[];
  @UploadReference() upload_id?: string | null;
}

export class CorrectProperty extends CorrectionOf(PropertyFields) {
  @Nested('New agent', AgentEntry) agent?: AgentEntry | null;
  @Nested('Lease', LeaseEntry) lease?: LeaseEntry | null;

  @NestedList('Landlords', LandlordEntry, { description: 'Replaces the list' })
  landlords?: LandlordEntry[] | null;
}

/** Fills in the district from the postal code, unless a user has entered a different district. */
function withSuggestedDistrict<Wanted extends Partial<PropertyFields>>(
  wanted: Wanted,
  current?: PropertyFields,
): Wanted {
  const suggest = (property: PropertyFields) =>
    districtOf(property.property_postal_code)?.code ?? null;
  return {
    ...wanted,
    property_district: followSuggestion('property_district', suggest, current, wanted),
  };
}

export async function addProperty(work: UnitOfWork, command: CreateProperty): Promise<string> {
  await checkCodeIsFree(work, command.property_code);
  const agentId = await resolveAgent(work, command);
  const fields = withSuggestedDistrict({ ...command, acquisition_agent_id: agentId });
  const landlords = await resolveLinks(work, LANDLORD_LINKS, command.landlords, []);

  const { id } = await work.create(propertyRecord, {
    type: 'PropertyCreated',
    data: { ...givenValues(PropertyFields, fields), landlords },
  });
  await withErrorPath('lease', () => addLease(work, id, command.lease));
  await attachUpload(work, {
    upload_id: command.upload_id,
    document_type: 'Landlord TA',
    primary: { entity_type: 'property', entity_id: id },
    fileTypes: LEASE_FILE_TYPES,
  });
  return id;
}

export async function correctProperty(work: UnitOfWork, command: CorrectProperty): Promise<string> {
  const { id, state: property } = await work.load(propertyRecord, command);
  const { property_code: code, landlords, lease } = command;

  if (code !== undefined) await checkCodeIsFree(work, code, id);
  const agentId = await resolveAgent(work, command, property.acquisition_agent_id);
  const wanted = withSuggestedDistrict({ ...command, acquisition_agent_id: agentId }, property);
  const data = changedValues(PropertyFields, property, wanted);
  if (data) work.record(propertyRecord, id, [{ type: 'PropertyCorrected', data }]);

  if (landlords !== undefined) {
    const links = await resolveLinks(work, LANDLORD_LINKS, landlords ?? [], property.landlords);
    work.record(propertyRecord, id, changeLandlords(property, links));
  }
  if (lease !== undefined) await applyLeaseEntry(work, id, lease);

  // Raise the property's version even if only its lease changed, so that a stale form is refused.
  if (work.changed.length > 0 && work.changedOf(propertyRecord).length === 0) {
    work.record(propertyRecord, id, [{ type: 'PropertyCorrected', data: {} }]);
  }
  return id;
}
