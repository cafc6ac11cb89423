import { Alert } from '@mui/material';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { RecordLink } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { FactsCard } from '../../../ui/cards/Facts';
import { placeOf, tenantNameOf } from '../shared/account-columns';
import { AccountCard } from '../shared/AccountCard';
import { ChargeBadge, nounOf, rateOf } from './charge';
import { ChargeButtons } from './charge-actions';

const { Field } = viewFields('charges');

export default function ChargeDetail({ record: charge }: RecordProps<'charges'>) {
  const isMonthly = charge.frequency === 'monthly';

  return (
    <DetailPage
      title={charge.description}
      subtitle={`${charge.charge_number} · ${tenantNameOf(charge)} · ${placeOf(charge)}`}
      badge={<ChargeBadge charge={charge} />}
      actions={<ChargeButtons charge={charge} />}
      aside={<AccountCard record={charge} />}
    >
      {charge.bill_id && (
        <Alert severity="info" role="note">
          This is a share of{' '}
          <RecordLink page="bills" id={charge.bill_id}>
            a utilities bill
          </RecordLink>
          , so it cannot be edited.
        </Alert>
      )}
      <FactsCard title={nounOf(charge)}>
        <Field record={charge} source="amount" value={rateOf(charge)} />
        <Field record={charge} source="start_date" label={isMonthly ? 'Start Date' : 'Date'} />
        {isMonthly && <Field record={charge} source="end_date" />}
        <Field record={charge} source="billed" label="Billed So Far" />
      </FactsCard>
    </DetailPage>
  );
}
