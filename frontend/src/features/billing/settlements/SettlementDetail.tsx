import { Skeleton } from '@mui/material';
import { useGetOne } from 'react-admin';
import { formatDay } from '../../../../../common/calendar';
import type { Bill } from '../../../api/generated/types';
import { PdfButton } from '../../../records/buttons/PdfButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact } from '../../../records/links/RecordLink';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { ActionRow, DetailCard } from '../../../ui/cards/DetailCard';
import { Facts } from '../../../ui/cards/Facts';
import { formatMoney } from '../../../ui/format';
import { PayButton } from '../payments/PayButton';
import { placeOf, tenantNameOf } from '../shared/account-columns';
import { AccountCard } from '../shared/AccountCard';
import { AppliedCard } from '../shared/AppliedCard';
import { isUnpaid } from '../shared/bill-text';
import { MoneyBadge } from '../shared/MoneyBadge';
import { VoidButton, VoidNotice } from '../shared/voiding';
import { SettlementBreakdown } from './SettlementBreakdown';

const { Field } = viewFields('bills');

function RefundFacts({ bill }: { bill: Bill }) {
  return (
    <Facts>
      <LinkFact label="Bill" page="bills" id={bill.id} value={bill.bill_number} />
      <Field record={bill} source="payee" value={bill.payee?.name} />
      <Field record={bill} source="due_date" />
      <Field record={bill} source="outstanding" value={formatMoney(bill.outstanding)} />
    </Facts>
  );
}

/** The bill by which a settlement's refund is paid. */
function RefundCard({ billId }: { billId: string }) {
  const { data: bill, error, refetch } = useGetOne<Bill>('bills', { id: billId });

  const waiting = error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton />;

  return (
    <DetailCard title="Refund" action={bill && <MoneyBadge status={bill.status} />}>
      {bill ? <RefundFacts bill={bill} /> : waiting}
      <ActionRow>
        {bill && isUnpaid(bill) && (
          <PayButton bill={bill} startIcon={null}>
            Pay Refund
          </PayButton>
        )}
      </ActionRow>
    </DetailCard>
  );
}

export default function SettlementDetail(props: RecordProps<'settlements'>) {
  const settlement = props.record;
  return (
    <DetailPage
      title={`Deposit Settlement for ${tenantNameOf(settlement)}`}
      subtitle={`${settlement.settlement_number} · ${placeOf(settlement)} · ${formatDay(settlement.date)}`}
      badge={<MoneyBadge status={settlement.status} />}
      actions={
        <>
          <PdfButton path={`settlements/${settlement.id}/pdf`} />
          <VoidButton
            {...props}
            effect="The deposit is held again, and the deductions and the refund are voided with it."
          />
        </>
      }
      aside={<AccountCard record={settlement} />}
    >
      <VoidNotice record={settlement} />
      <DetailCard title="Settlement">
        <SettlementBreakdown figures={settlement} />
      </DetailCard>
      {settlement.bill_id && <RefundCard billId={settlement.bill_id} />}
      <AppliedCard
        title="Paid from the Deposit"
        rows={settlement.allocations}
        empty="No debts were set against the deposit."
      />
    </DetailPage>
  );
}
