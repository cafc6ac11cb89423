import { Alert } from '@mui/material';
import { useNavigate } from 'react-router';
import { formatDollars } from '../../../../../common/money';
import type { Enquiry } from '../../../api/generated/types';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { FormSection, FullWidth } from '../../../ui/form/FormSection';
import { pathTo } from '../../../ui/paths';
import { type TenancyForm, toTenancyBody } from '../../leasing/tenancies/tenancy-form';
import { TenantsInput } from '../../leasing/tenancies/TenantsInput';
import { TermsInputs } from '../../leasing/tenancies/TermsInputs';
import { blankEntry, type PersonEntry } from '../../people/contacts/people';
import { useAskingRent } from './asking-rent';

const Input = inputFor('LetRoom');

function peopleOf({ name, email, phone, partner_name }: Enquiry): PersonEntry[] {
  const person = (isMain: boolean, details: Record<string, string | null>): PersonEntry => ({
    ...blankEntry(isMain),
    mode: 'new',
    ...details,
  });
  const main = person(true, {
    contact_first_name: name,
    personal_email: email,
    personal_phone: phone,
  });
  return partner_name ? [main, person(false, { contact_first_name: partner_name })] : [main];
}

function Terms({ enquiry }: { enquiry: Enquiry }) {
  const asking = useAskingRent('monthly_rent', enquiry);
  const agreed =
    enquiry.agreed_rent && `${formatDollars(enquiry.agreed_rent)} was agreed with the hold`;
  return <TermsInputs rentHint={agreed ?? asking} />;
}

/** Opens the new tenancy's page, where its move-in goes on. */
export default function WinDialog({ enquiry }: { enquiry: Enquiry }) {
  const send = useCommand<Enquiry>(`enquiries/${enquiry.id}/win`);
  const navigate = useNavigate();
  const tenants = peopleOf(enquiry);
  const initialValues: TenancyForm = {
    version: enquiry.version,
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
      initialValues={initialValues}
      save={(values) => send(toTenancyBody(values))}
      onSaved={({ tenancy_id }) => tenancy_id && void navigate(pathTo('tenancies', tenancy_id))}
    >
      <FormSection title="Room Selection">
        <Input source="room_id" fullWidth />
        {enquiry.fee_held > 0 && (
          <FullWidth>
            <Alert severity="info">
              The booking fee of {formatDollars(enquiry.fee_held)} becomes credit, and comes off the
              first invoice. Enter the rent and the deposit in full.
            </Alert>
          </FullWidth>
        )}
      </FormSection>
      <FormSection title="Tenant Details">
        <TenantsInput />
      </FormSection>
      <FormSection title="Lease Details">
        <Terms enquiry={enquiry} />
      </FormSection>
    </FormDialog>
  );
}
