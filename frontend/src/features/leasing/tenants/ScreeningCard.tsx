import type { Tenant } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { Fact } from '../../../ui/cards/Facts';
import { formatYesNo } from '../../../ui/format';
import { emailLink } from '../../people/contacts/cards/contact-links';
import { FactGroup } from '../../people/contacts/cards/FactGroup';
import { formatTenantDay } from './tenant-kind';

const { Field } = viewFields('tenants');

/** Long text takes a whole row, unless it is empty. */
function Note({ label, value }: { label: string; value: string | null }) {
  return <Fact label={label} value={value} wide={Boolean(value)} />;
}

function Check({
  tenant,
  of,
  title,
}: {
  tenant: Tenant;
  of: 'credit' | 'background';
  title: string;
}) {
  return (
    <FactGroup title={title}>
      <Fact label="Status" value={tenant[`${of}_check_status`]} />
      <Fact label="Date" value={formatTenantDay(tenant[`${of}_check_date`])} />
      <Note label="Notes" value={tenant[`${of}_check_notes`]} />
    </FactGroup>
  );
}

function Screening({ tenant }: { tenant: Tenant }) {
  return (
    <>
      <FactGroup title="Student Pass">
        <Field record={tenant} source="student_pass_expiry_date" />
        <Field record={tenant} source="student_school_name" />
        <Field record={tenant} source="student_school_term" />
        <Fact label="School Email" value={emailLink(tenant.student_school_email)} />
      </FactGroup>
      <FactGroup title="Visa">
        <Field record={tenant} source="visa_type" />
        <Field record={tenant} source="visa_number" />
        <Field record={tenant} source="visa_expiry_date" />
        <Fact label="Visa Verified" value={formatYesNo(tenant.visa_verified ?? false)} />
      </FactGroup>
      <Check tenant={tenant} of="credit" title="Credit Check" />
      <Check tenant={tenant} of="background" title="Background Check" />
      <FactGroup title="Approval">
        <Field record={tenant} source="approved_by" />
        <Field record={tenant} source="approved_date" />
        <Note label="Rejection Reason" value={tenant.rejection_reason} />
        <Note label="Screening Notes" value={tenant.screening_notes} />
      </FactGroup>
    </>
  );
}

export function ScreeningCard({ tenant }: { tenant: Tenant }) {
  return (
    <DetailCard title="Tenant Screening Details">
      {hasChecks(tenant) ? (
        <Screening tenant={tenant} />
      ) : (
        <CardNote>No screening recorded</CardNote>
      )}
    </DetailCard>
  );
}

const EMPLOYMENT = /^(employment|employer)_/;
const CHECKS = /^(student|visa|credit_check|background_check|approved|rejection|screening)_/;

function hasAny(tenant: Tenant, fields: RegExp) {
  return Object.entries(tenant).some(([field, value]) => fields.test(field) && value != null);
}

const hasChecks = (tenant: Tenant) => hasAny(tenant, CHECKS);
export const isScreened = (tenant: Tenant) => hasChecks(tenant) || hasAny(tenant, EMPLOYMENT);
