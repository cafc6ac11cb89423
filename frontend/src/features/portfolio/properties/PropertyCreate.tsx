import { CreateDialog } from '../../../records/form/RecordDialog';
import { StagedUploadInput } from '../../../records/form/StagedUploadInput';
import type { CreateProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { blankProperty, toPropertyBody } from './property-form';
import { PropertyInputs } from './PropertyInputs';

export default function PropertyCreate(props: CreateProps<'properties'>) {
  return (
    <CreateDialog
      {...props}
      title="Create New Property"
      initialValues={blankProperty()}
      toBody={toPropertyBody}
      opensRecord
    >
      <PropertyInputs />
      <FormSection title="Document Upload (Optional)">
        <StagedUploadInput accept="lease" />
      </FormSection>
    </CreateDialog>
  );
}
