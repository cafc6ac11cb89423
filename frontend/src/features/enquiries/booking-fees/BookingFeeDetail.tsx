import { formatDollars } from '../../../../../common/money';
import type { BookingFee } from '../../../api/generated/types';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount } from '../../../ui/Amount';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { BankAccountFact, ChangeAccountButton } from '../../billing/shared/bank-accounts';
import { MoneyBadge } from '../../billing/shared/MoneyBadge';
import { transferStatus } from '../../billing/shared/transfers';
import { VoidButton, VoidNotice } from '../../billing/shared/voiding';
import { FeeButtons } from './fee-dialogs';

const { Field } = viewFields('booking-fees');

function effectOfVoiding({ amount, tenancy }: BookingFee): string {
  const owed = tenancy ? ` The tenant of ${tenancy.display_id} owes that much more.` : '';
  return `The ${formatDollars(amount)} counts as never received. To give it back, refund it instead.${owed}`;
}

export default function BookingFeeDetail(props: RecordProps<'booking-fees'>) {
  const fee = props.record;
  const { enquiry, tenancy, bill, property } = fee;

  return (
    <DetailPage
      title={`Booking Fee From ${enquiry.label}`}
      subtitle={fee.booking_fee_number}
      badge={<MoneyBadge status={transferStatus(fee)} />}
      actions={
        <>
          <FeeButtons fee={fee} />
          <ChangeAccountButton {...props} />
          <VoidButton {...props} effect={effectOfVoiding} />
        </>
      }
    >
      <VoidNotice record={fee} />
      <FactsCard title="Booking Fee Details">
        <Fact
          label="Amount"
          value={<Amount dollars={fee.amount} strong isVoid={fee.status === 'void'} />}
        />
        <Field record={fee} source="date" />
        <Field record={fee} source="payment_method" />
        <BankAccountFact id={fee.bank_account_id} />
        <Field record={fee} source="reference" />
        <LinkFact label="Enquiry" page="enquiries" id={enquiry.id} value={enquiry.display_id} />
        <LinkFact
          label="Property"
          page="properties"
          id={property.id}
          value={property.property_name}
        />
        {tenancy && (
          <LinkFact
            label="Credited To"
            page="tenancies"
            id={tenancy.id}
            value={tenancy.display_id}
          />
        )}
        {fee.refunded > 0 && <Fact label="Refunded" value={formatDollars(fee.refunded)} />}
        {bill && (
          <LinkFact
            label={fee.is_refund_due ? 'To Be Paid On' : 'Paid On'}
            page="bills"
            id={bill.id}
            value={bill.display_id}
          />
        )}
        {fee.forfeited > 0 && <Fact label="Forfeited" value={formatDollars(fee.forfeited)} />}
      </FactsCard>
    </DetailPage>
  );
}
