import Check from '@mui/icons-material/Check';
import { formatPeriod } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { DetailPage } from '../../../records/detail/DetailPage';
import { RecordActions } from '../../../records/detail/RecordActions';
import { RelatedCard } from '../../../records/detail/RelatedCard';
import { viewFields } from '../../../records/fields/view-fields';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount } from '../../../ui/Amount';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { BILL_TABLE } from '../bills/BillList';
import { placeOf } from '../shared/account-columns';
import { AccountCard } from '../shared/AccountCard';
import { MoneyBadge } from '../shared/MoneyBadge';
import { PayeeCard } from '../shared/payee';

const { Field } = viewFields('commissions');

export default function CommissionDetail(props: RecordProps<'commissions'>) {
  const commission = props.record;
  const { commission_number: number, status, amount, agent, bill_id } = commission;
  const approve = {
    icon: <Check />,
    description: `This enters a bill of ${formatDollars(amount)} from ${agent.name}. To change the commission afterwards, void that bill.`,
    successMessage: `${number} approved`,
  };

  return (
    <DetailPage
      title={`Commission for ${agent.name}`}
      subtitle={`${number} · ${placeOf(commission)}`}
      badge={<MoneyBadge status={status} />}
      actions={<RecordActions {...props} workflow={{ approve }} />}
      aside={
        <>
          <PayeeCard title="Agent" payee={agent} />
          <AccountCard record={commission} />
        </>
      }
    >
      <FactsCard title="Commission Details">
        <Fact label="Amount" value={<Amount dollars={amount} strong />} />
        <Field record={commission} source="date" />
        <Fact label="Lease" value={formatPeriod(commission.tenancy)} double />
        <Field record={commission} source="description" wide />
      </FactsCard>
      {bill_id && (
        <RelatedCard
          title="Bill"
          resource="bills"
          filter={{ id: bill_id }}
          table={BILL_TABLE}
          without={['For', 'Payee', 'Date']}
          empty="Its bill could not be found."
        />
      )}
    </DetailPage>
  );
}
