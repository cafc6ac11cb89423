import { formatDay } from '../../../common/calendar';
import { formatDollars } from '../../../common/money';
import type { Payment } from '../api/records';
import { describeBill } from '../bills/bill-text';
import { PayeeCard } from '../bills/PayeeCard';
import { Amount } from '../money/Amount';
import { MoneyBadge } from '../money/MoneyBadge';
import { VoidButton } from '../money/VoidButton';
import { VoidNotice } from '../money/VoidNotice';
import { transferStatus } from '../receipts/transfer-status';
import { DetailCard } from '../shared/detail/DetailCard';
import { DetailColumns, DetailPage } from '../shared/detail/DetailPage';
import { Fact, Facts } from '../shared/detail/Facts';
import { PageHeader } from '../shared/PageHeader';
import { RecordLink } from '../shared/RecordLink';
import { billLink } from './payment-table';

const PARENT = { label: 'Payments', page: 'payments' };

function PaymentCard({ payment }: { payment: Payment }) {
  const { amount, status, property } = payment;

  return (
    <DetailCard title="Payment Details">
      <Facts>
        <Fact
          label="Amount"
          value={<Amount dollars={amount} strong isVoid={status === 'void'} />}
        />
        <Fact label="Date" value={formatDay(payment.date)} />
        <Fact label="Payment Method" value={payment.payment_method} />
        <Fact label="Reference" value={payment.reference} />
        <Fact label="Bill" value={billLink(payment)} />
        <Fact label="Amount Billed" value={formatDollars(payment.bill.amount)} />
        <Fact
          label="Property"
          double
          value={
            <RecordLink page="properties" id={property.id}>
              {property.property_name}
            </RecordLink>
          }
        />
      </Facts>
    </DetailCard>
  );
}

export default function PaymentShow() {
  return (
    <DetailPage<Payment> parent={PARENT} kind="Payment">
      {(payment) => (
        <>
          <PageHeader
            parent={PARENT}
            title={payment.payment_number}
            subtitle={describeBill(payment.bill)}
            badge={<MoneyBadge status={transferStatus(payment)} />}
            actions={
              <VoidButton
                resource="payments"
                record={payment}
                noun="payment"
                reference={payment.payment_number}
              >
                {formatDollars(payment.amount)} will be owed again on {payment.bill.bill_number}.
              </VoidButton>
            }
          />
          <DetailColumns aside={<PayeeCard payee={payment.payee} />}>
            <VoidNotice record={payment} />
            <PaymentCard payment={payment} />
          </DetailColumns>
        </>
      )}
    </DetailPage>
  );
}
