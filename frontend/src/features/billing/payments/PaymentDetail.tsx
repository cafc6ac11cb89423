import { formatDollars } from '../../../../../common/money';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount } from '../../../ui/Amount';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { BankAccountFact, ChangeAccountButton } from '../shared/bank-accounts';
import { describeBill } from '../shared/bill-text';
import { MoneyBadge } from '../shared/MoneyBadge';
import { PayeeCard } from '../shared/payee';
import { transferStatus } from '../shared/transfers';
import { VoidButton, VoidNotice } from '../shared/voiding';

const { Field } = viewFields('payments');

export default function PaymentDetail(props: RecordProps<'payments'>) {
  const payment = props.record;
  const { amount, status, property } = payment;
  const effect = `${formatDollars(payment.amount)} will be owed again on ${payment.bill.bill_number}.`;
  return (
    <DetailPage
      title={payment.payee ? `Payment to ${payment.payee.name}` : 'Payment'}
      subtitle={`${payment.payment_number} · ${describeBill(payment.bill)}`}
      badge={<MoneyBadge status={transferStatus(payment)} />}
      actions={
        <>
          <ChangeAccountButton resource="payments" record={payment} />
          <VoidButton {...props} effect={effect} />
        </>
      }
      aside={<PayeeCard payee={payment.payee} />}
    >
      <VoidNotice record={payment} />
      <FactsCard title="Payment Details">
        <Fact
          label="Amount"
          value={<Amount dollars={amount} strong isVoid={status === 'void'} />}
        />
        <Field record={payment} source="date" />
        <Field record={payment} source="payment_method" />
        <Field record={payment} source="reference" />
        <BankAccountFact id={payment.bank_account_id} />
        <LinkFact label="Bill" page="bills" id={payment.bill.id} value={payment.bill.bill_number} />
        <Fact label="Amount Billed" value={formatDollars(payment.bill.amount)} />
        <LinkFact
          label="Property"
          page="properties"
          id={property.id}
          double
          value={property.property_name}
        />
      </FactsCard>
    </DetailPage>
  );
}
