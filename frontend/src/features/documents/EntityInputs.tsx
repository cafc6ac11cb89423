import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { COMMAND_FIELDS } from '../../api/generated/command-fields';
import type { RecordOf, ResourceName } from '../../api/metadata';
import { FieldInput } from '../../records/form/FieldInput';
import { RecordPicker } from '../../records/form/RecordPicker';
import type { Picker } from '../../records/registry/definitions';
import { contactPicker, type ContactResource } from '../people/contacts/kind';

const { entity_type, entity_id } = COMMAND_FIELDS.UploadDocument;

function picker<Name extends ResourceName>(
  resource: Name,
  overrides?: Partial<Picker<RecordOf<Name>>>,
) {
  const noMatch = `No ${resource === 'others' ? 'contacts' : resource} found.`;
  return (
    <RecordPicker
      key={resource}
      source="entity_id"
      label={entity_id.label}
      required
      resource={resource}
      picker={{ noMatch, ...overrides }}
    />
  );
}

const contactsIn = (resource: ContactResource) =>
  picker(
    resource,
    contactPicker(() => null),
  );

/** The kinds of record that can be linked, each with the server's `entity_type` for it. */
export const ENTITY_KINDS = {
  Property: {
    sentAs: 'property',
    input: picker('properties'),
  },
  Room: {
    sentAs: 'room',
    input: picker('rooms', {
      sortBy: 'property_name',
      describe: (room) => `${room.property.property_name} ${room.room_number} (${room.room_id})`,
    }),
  },
  Landlord: { sentAs: 'landlord', input: contactsIn('landlords') },
  Tenant: { sentAs: 'tenant', input: contactsIn('tenants') },
  Agent: { sentAs: 'contact', input: contactsIn('agents') },
  Vendor: { sentAs: 'contact', input: contactsIn('vendors') },
  'Other Contact': { sentAs: 'contact', input: contactsIn('others') },
};
export type EntityKind = keyof typeof ENTITY_KINDS;

export function EntityInputs() {
  const { setValue } = useFormContext();
  const kind = useWatch({ name: 'entity_type' }) as EntityKind | null | undefined;
  useEffect(() => setValue('entity_id', null), [kind, setValue]);

  return (
    <>
      <FieldInput
        source="entity_type"
        field={{ ...entity_type, choices: Object.keys(ENTITY_KINDS) }}
      />
      {kind ? (
        ENTITY_KINDS[kind].input
      ) : (
        <FieldInput
          source="entity_id"
          field={{ ...entity_id, reference: undefined, choices: [] }}
          hint="Choose an entity type first"
        />
      )}
    </>
  );
}
