import { useState } from 'react';
import { guessCategory } from '../../../../../common/asset-category';
import { termName } from '../../../../../common/terms';
import type { Values } from '../../../api/own-changes';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog, EditDialog } from '../../../records/form/RecordDialog';
import type { FormProps } from '../../../records/registry/definitions';
import { CollapsibleInputs } from '../../../ui/form/CollapsibleInputs';
import { FormColumns, FormStack } from '../../../ui/form/FormSection';
import { useInputValue, useSuggestion } from '../../../ui/form/suggestions';
import { useUploadPhotos } from '../../documents/photos/photo-uploads';
import { PhotoInput } from '../../documents/photos/PhotoInput';
import type { ChosenPhoto } from '../../documents/photos/prepare-photo';
import { AssetPlaceInput, withPlace } from './AssetPlaceInput';

const Input = inputFor('CreateAsset');

function DetailInputs() {
  return (
    <>
      <Input source="category" />
      <Input source="condition" />
      <Input source="owner" />
      <Input source="serial_number" />
      <Input source="purchase_date" />
      <Input source="warranty_end" />
      <Input source="cost" hint="For reference. Only a bill counts as a cost" />
      <Input source="notes" fullWidth />
    </>
  );
}

function FoldedDetails() {
  const category = useInputValue<string>('category');
  useSuggestion('category', guessCategory(useInputValue<string>('name') ?? ''));

  return (
    <CollapsibleInputs
      title="More Details"
      ignoresValues
      detail={`${category ? termName(category) : 'Category'}, condition, owner, cost, warranty`}
    >
      <DetailInputs />
    </CollapsibleInputs>
  );
}

/** An edit leaves the place alone: that is a move, which the history then calls one. */
export default function AssetForm({ record, ...props }: FormProps<'assets'>) {
  const [photos, setPhotos] = useState<ChosenPhoto[]>([]);
  const uploadPhotos = useUploadPhotos();

  if (record) {
    return (
      <EditDialog {...props} maxWidth="sm" record={record} initialValues={record}>
        <FormStack>
          <Input source="name" />
          <FormColumns>
            <DetailInputs />
          </FormColumns>
        </FormStack>
      </EditDialog>
    );
  }
  return (
    <CreateDialog<'assets', Values>
      {...props}
      maxWidth="sm"
      initialValues={{ location: 'room', condition: 'good', owner: 'operator' }}
      toBody={withPlace}
      hasPendingFiles={photos.length > 0}
      onSaved={({ id }) => void uploadPhotos(photos, { type: 'asset', id })}
    >
      <FormStack>
        <Input source="name" placeholder="Queen bed" autoFocus />
        <AssetPlaceInput staysInProperty={Boolean(props.defaults?.property_id)} />
        <PhotoInput photos={photos} onChange={setPhotos} />
        <FoldedDetails />
      </FormStack>
    </CreateDialog>
  );
}
