import { Alert } from '@mui/material';
import { useNavigate } from 'react-router';
import { formatDollars } from '../../../../../common/money';
import type { Enquiry } from '../../../api/generated/types';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { hasPermission } from '../../../records/registry/registry';
import { FormSection, FullWidth } from '../../../ui/form/FormSection';
import { pathTo } from '../../../ui/paths';
import { type TenancyForm, toTenancyBody } from '../../leasing/tenancies/tenancy-form';
import { TenantsInput } from '../../leasing/tenancies/TenantsInput';
import { TermsInputs } from '../../leasing/tenancies/TermsInputs';
import { blankEntry, type PersonEntry } from '../../people/contacts/people';
import { useAskingRent } from './asking-rent';
import { useStepCommand } from './step-command';

const Input = inputFor('LetRoom');

/** Those who are tenants already are chosen, and the others are filled in as new. */
function peopleOf({ name, email, phone, partner_name, known_tenant_ids }: Enquiry): PersonEntry[] {
  const named: Record<string, string | null>[] = [
    { contact_first_name: name, personal_email: email, personal_phone: phone },
    ...(partner_name ? [{ contact_first_name: partner_name }] : []),
  ];
  const length = Math.max(named.length, known_tenant_ids.length);

  return Array.from({ length }, (_, index) => {
    const tenant_id = known_tenant_ids[index] ?? null;
    const mode = tenant_id ? 'existing' : 'new';
    return { ...blankEntry(index === 0), ...named[index], tenant_id, mode };
  });
}

function Terms({ enquiry }: { enquiry: Enquiry }) {
  const asking = useAskingRent('monthly_rent', enquiry);
  const agreed =
    enquiry.agreed_rent && `${formatDollars(enquiry.agreed_rent)} was agreed with the hold`;
  return <TermsInputs rentHint={agreed ?? asking} />;
}

/** Opens the new tenancy's page, where its move-in goes on. */
export default function WinDialog({ enquiry }: { enquiry: Enquiry }) {
  const { latest, send, notice } = useStepCommand(enquiry, 'win');
  const isRefused = latest.fee_held > 0 && !hasPermission('post');
  const navigate = useNavigate();
  const tenants = peopleOf(enquiry);
  const initialValues: TenancyForm = {
    room_id: enquiry.room_id ?? undefined,
    start_date: enquiry.move_in_date ?? undefined,
    end_date: enquiry.move_out_date,
    monthly_rent: enquiry.agreed_rent ?? enquiry.asking_rent,
    tenants,
  };

  return (
    <FormDialog
      title={`Make a Tenancy for ${enquiry.name}`}
      submitLabel="Make Tenancy"
      failureMessage="Failed to make the tenancy."
      successMessage={({ tenancy }: Enquiry) => `${tenancy?.tenancy_id} created`}
      header={notice}
      submitDisabled={isRefused}
      initialValues={initialValues}
      save={(values) => send(toTenancyBody(values))}
      onSaved={({ tenancy_id }) => tenancy_id && void navigate(pathTo('tenancies', tenancy_id))}
    >
      <FormSection title="Room Selection">
        <Input source="room_id" fullWidth />
        {latest.fee_held > 0 && (
          <FullWidth>
            <Alert severity={isRefused ? 'error' : 'info'}>
              The booking fee of {formatDollars(latest.fee_held)} becomes credit, and comes off the
              first invoice.{' '}
              {isRefused
                ? 'Your role cannot post that, so ask a colleague to make this tenancy.'
                : 'Enter the rent and the deposit in full.'}
            </Alert>
          </FullWidth>
        )}
      </FormSection>
      <FormSection title="Tenant Details">
        <TenantsInput />
      </FormSection>
      <FormSection title="Lease Details">
        <Terms enquiry={{ ...enquiry, agreed_rent: latest.agreed_rent }} />
      </FormSection>
    </FormDialog>
  );
}
