import type { LeaseSummary } from '../../../api/generated/types';
import { EditDialog } from '../../../records/form/RecordDialog';
import { FormSection } from '../../../ui/form/FormSection';
import { LeaseInputs } from './LeaseInputs';

export default function LeaseEdit(props: { record: LeaseSummary }) {
  return (
    <EditDialog
      {...props}
      resource="property-leases"
      title={`Edit Lease ${props.record.lease_id}`}
      initialValues={props.record}
    >
      <FormSection title="Lease Details">
        <LeaseInputs />
      </FormSection>
    </EditDialog>
  );
}
