import { Divider } from '@mui/material';
import type { ReactNode } from 'react';
import type { Tenancy } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Facts } from '../../../ui/cards/Facts';

const { Field } = viewFields('tenancies');

export function DepositCard({ tenancy, action }: { tenancy: Tenancy; action?: ReactNode }) {
  return (
    <DetailCard title="Deposit & Termination" action={action}>
      <Facts>
        <Field record={tenancy} source="deposit_paid_date" />
        <Field record={tenancy} source="deposit_refund_amount" />
        <Field record={tenancy} source="deposit_refund_date" />
        <Field record={tenancy} source="deposit_refund_status" />
        <Field record={tenancy} source="deposit_refund_notes" wide />
      </Facts>
      <Divider sx={{ my: 2.5 }} />
      <Facts>
        <Field record={tenancy} source="termination_allowed" />
        <Field record={tenancy} source="termination_notice_days" />
        <Field record={tenancy} source="termination_penalty_amount" />
        <Field record={tenancy} source="termination_penalty_type" />
        <Field record={tenancy} source="termination_requested_date" label="Requested Date" />
        <Field record={tenancy} source="termination_approved_date" label="Approved Date" />
        <Field record={tenancy} source="termination_notes" wide />
      </Facts>
    </DetailCard>
  );
}
