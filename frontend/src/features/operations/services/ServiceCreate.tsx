import { useEffect } from 'react';
import { type FieldValues, useFormContext, useWatch } from 'react-hook-form';
import { dayInSingapore } from '../../../../../common/calendar';
import type { Property, Service } from '../../../api/generated/types';
import { useCreateRecord } from '../../../records/commands/record-writes';
import { useCommand } from '../../../records/commands/writes';
import { CheckList } from '../../../records/form/CheckList';
import { FormDialog } from '../../../records/form/FormDialog';
import type { CreateProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { addressOf } from '../shared/place';
import { RoomInput, TitleInputs, ScheduleSections } from './ServiceInputs';

interface Values extends FieldValues {
  property_ids: string[];
}

const describe = (property: Property) => ({
  name: property.property_name,
  detail: addressOf(property) || property.property_code,
});

function RoomOfOnlyProperty() {
  const [only, ...others] = useWatch<Values, 'property_ids'>({ name: 'property_ids' });
  const { setValue } = useFormContext();
  // A room that was chosen belongs to the previous property.
  useEffect(() => () => setValue('room_id', undefined), [only, setValue]);

  return only && others.length === 0 && <RoomInput key={only} propertyId={only} />;
}

export default function ServiceCreate({ defaults = {} }: CreateProps<'services'>) {
  const { property_id: known, ...given } = defaults;
  const createOne = useCreateRecord<Service>('services');
  const createMany = useCommand<Service[]>('services/bulk');

  function save({ property_ids, room_id, ...terms }: Values): Promise<Service | Service[]> {
    return property_ids.length === 1
      ? createOne({ ...terms, property_id: property_ids[0], room_id: room_id as unknown })
      : createMany({ ...terms, property_ids });
  }

  return (
    <FormDialog<Values, Service | Service[]>
      title="New Service"
      submitLabel="Create Service"
      pendingLabel="Creating..."
      failureMessage="Failed to create service."
      successMessage={(saved) =>
        `${Array.isArray(saved) ? `${saved.length} services` : saved.service_number} created`
      }
      initialValues={{
        every: 1,
        unit: 'week',
        first_date: dayInSingapore(),
        property_ids: known ? [known] : [],
        ...given,
      }}
      save={save}
    >
      <FormSection title="What and Where">
        <TitleInputs />
        {!known && (
          <CheckList
            source="property_ids"
            resource="properties"
            sortBy="property_name"
            describe={describe}
            selectsAll
          />
        )}
        <RoomOfOnlyProperty />
      </FormSection>
      <ScheduleSections />
    </FormDialog>
  );
}
