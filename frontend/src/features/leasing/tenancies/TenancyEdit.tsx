import { EditDialog } from '../../../records/form/RecordDialog';
import type { RecordProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { tenancyToForm, toTenancyBody } from './tenancy-form';
import { TenantsInput } from './TenantsInput';
import { TermsInputs } from './TermsInputs';

export default function TenancyEdit(props: RecordProps<'tenancies'>) {
  const tenancy = props.record;
  return (
    <EditDialog
      {...props}
      title={`Edit Tenancy ${tenancy.tenancy_id}`}
      initialValues={tenancyToForm(tenancy)}
      toBody={toTenancyBody}
    >
      <FormSection title="Tenant Details">
        <TenantsInput />
      </FormSection>
      <FormSection title="Lease Details">
        <TermsInputs saved={tenancy} />
      </FormSection>
    </EditDialog>
  );
}
