import type { Property } from '../../../api/generated/types';
import {
  blankEntry,
  DEFAULT_PHONE_CODE,
  type PeopleField,
  type PersonEntry,
  toPeopleBody,
} from '../../people/contacts/people';

export const LANDLORDS_FIELD: PeopleField = {
  source: 'landlords',
  idKey: 'landlord_id',
  mainKey: 'main_landlord',
};

export interface PropertyForm extends Partial<Omit<Property, 'agent' | 'lease' | 'landlords'>> {
  agentMode: 'none' | 'existing' | 'new';
  /** The inputs of a new agent. An existing one is `acquisition_agent_id`. */
  agent: Record<string, string | null>;
  lease: Partial<NonNullable<Property['lease']>>;
  landlords: PersonEntry[];
}

export function blankProperty(): PropertyForm {
  return {
    operational_status: 'active',
    agentMode: 'none',
    agent: { personal_phone_code: DEFAULT_PHONE_CODE },
    lease: {},
    landlords: [blankEntry(true)],
  };
}

export function propertyToForm({ agent, lease, landlords, ...fields }: Property): PropertyForm {
  const blank = blankProperty();
  const entries = landlords.map(({ landlord_id, main_landlord }) => ({
    ...blankEntry(main_landlord),
    landlord_id,
  }));

  return {
    ...blank,
    ...fields,
    // A deleted agent does not show as `agent`, but stays linked in case they are restored.
    agentMode: fields.acquisition_agent_id ? 'existing' : 'none',
    lease: lease ?? blank.lease,
    landlords: entries.length > 0 ? entries : blank.landlords,
  };
}

export function toPropertyBody({ agentMode, agent, lease, landlords, ...fields }: PropertyForm) {
  // A property whose leases were all deleted can be corrected without being given a new one.
  const staysWithoutLease = fields.id && Object.values(lease).every((value) => value == null);

  return {
    ...fields,
    lease: staysWithoutLease ? undefined : lease,
    acquisition_agent_id: agentMode === 'existing' ? fields.acquisition_agent_id : null,
    agent: agentMode === 'new' ? agent : undefined,
    landlords: toPeopleBody(LANDLORDS_FIELD, landlords),
  };
}
