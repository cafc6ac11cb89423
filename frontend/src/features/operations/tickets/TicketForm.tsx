import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { DAYS_UNTIL_DUE, PRIORITIES } from '../../../../../common/operations';
import { counted, termName } from '../../../../../common/terms';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog, EditDialog } from '../../../records/form/RecordDialog';
import { usePickedRecord } from '../../../records/form/RecordPicker';
import type { FormProps } from '../../../records/registry/definitions';
import { toChoices } from '../../../ui/choices';
import { CollapsibleInputs } from '../../../ui/form/CollapsibleInputs';
import { FormStack } from '../../../ui/form/FormSection';
import { useInputValue, useSuggestion } from '../../../ui/form/suggestions';
import { useUploadPhotos } from '../../documents/photos/photo-uploads';
import { PhotoInput } from '../../documents/photos/PhotoInput';
import type { ChosenPhoto } from '../../documents/photos/prepare-photo';
import { tenantNames } from '../../leasing/tenancies/tenancy';
import { AssigneeInput } from '../shared/inputs';
import { currentTenancy, PlaceInput } from '../shared/PlaceInput';
import { QuickChoices } from '../shared/QuickChoices';
import { likelyCategory } from './category';

const Input = inputFor('CreateTicket');

function WhereInput() {
  const { setValue } = useFormContext();
  const tenancy = usePickedRecord('tenancies', 'tenancy_id');
  return (
    <PlaceInput
      hint={tenancy && `Tenant: ${tenantNames(tenancy)}`}
      onChoose={(room) => setValue('tenancy_id', currentTenancy(room)?.id ?? null)}
    />
  );
}

function VisibilityInput() {
  if (!useInputValue('tenancy_id')) return null;
  return (
    <Input
      source="visible_to_tenant"
      label="Visible to tenant"
      hint="The tenant's portal shows its title, its status and the comments that you share"
    />
  );
}

function MoreInputs({ isNew }: { isNew: boolean }) {
  const title = useInputValue<string>('title') ?? '';
  const category = useInputValue<string>('category');
  const propertyId = useInputValue<string>('property_id');
  const priority = useInputValue<keyof typeof DAYS_UNTIL_DUE>('priority') ?? 'normal';
  useSuggestion('category', isNew ? likelyCategory(title) : null);

  return (
    <CollapsibleInputs
      title="More Details"
      ignoresValues={isNew}
      detail={`${category ? termName(category) : 'Category'}, assignee, description, access`}
    >
      <Input source="description" fullWidth />
      <Input source="category" required={!isNew} />
      <AssigneeInput needs="write" />
      <Input
        source="tenancy_id"
        picker={{ filter: propertyId ? { property_id: propertyId } : {} }}
        fullWidth
      />
      <Input
        source="due_date"
        hint={`Unless set, ${counted(DAYS_UNTIL_DUE[priority], 'day')} after it is logged`}
      />
      <Input source="may_enter" label="May enter when the tenant is out" />
    </CollapsibleInputs>
  );
}

export default function TicketForm({ record, ...props }: FormProps<'tickets'>) {
  const [photos, setPhotos] = useState<ChosenPhoto[]>([]);
  const uploadPhotos = useUploadPhotos();
  const inputs = (
    <FormStack>
      <Input
        source="title"
        label="What is wrong"
        placeholder="Aircon is leaking"
        autoFocus={!record}
      />
      <WhereInput />
      {!record && <PhotoInput photos={photos} onChange={setPhotos} />}
      <QuickChoices source="priority" label="Priority" choices={toChoices(PRIORITIES)} />
      <VisibilityInput />
      <MoreInputs isNew={!record} />
    </FormStack>
  );

  if (record) {
    return (
      <EditDialog {...props} maxWidth="sm" record={record} initialValues={record}>
        {inputs}
      </EditDialog>
    );
  }
  return (
    <CreateDialog
      {...props}
      maxWidth="sm"
      initialValues={{ priority: 'normal', may_enter: false, visible_to_tenant: true }}
      hasPendingFiles={photos.length > 0}
      onSaved={({ id }) => void uploadPhotos(photos, { type: 'ticket', id })}
    >
      {inputs}
    </CreateDialog>
  );
}
