import Undo from '@mui/icons-material/UndoOutlined';
import { Alert, Box } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import { formatMonth } from '../../../../../common/months';
import type { Bill } from '../../../api/generated/types';
import { useAllRecords, useLatest } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact, RecordLink } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { useIsOneColumn } from '../../../ui/breakpoints';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { joinNonEmpty } from '../../../ui/format';
import { totalOf } from '../../../ui/money';
import { Totals } from '../../../ui/Totals';
import { BatchLink } from '../payment-batches/batched-bills';
import { PayButton } from '../payments/PayButton';
import { AppliedCard } from '../shared/AppliedCard';
import { describeBill, describeSetOff, isUnpaid, shownStatus, periodOf } from '../shared/bill-text';
import { CreditDialog, CreditNotesCard } from '../shared/credit-notes';
import { DebtTotals } from '../shared/DebtTotals';
import { LandlordShare } from '../shared/LandlordShare';
import { MoneyBadge } from '../shared/MoneyBadge';
import { companyOf, PayeeCard } from '../shared/payee';
import { VoidButton, VoidNotice } from '../shared/voiding';
import { RechargeCard } from './recharge/RechargeCard';

const { Field } = viewFields('bills');

function BillCard({ bill }: { bill: Bill }) {
  const { property, tenancy, work_orders } = bill;
  const period = periodOf(bill);

  return (
    <FactsCard title="Bill Details">
      <Field record={bill} source="category" />
      {bill.account_name && <Fact label="Account" value={bill.account_name} />}
      <Field record={bill} source="date" />
      <Field record={bill} source="due_date" />
      <Fact label="Counts In" value={formatMonth(bill.month)} />
      <LinkFact
        label={bill.overhead ? 'Overhead Of' : 'Property'}
        page="properties"
        id={property.id}
        value={property.property_name}
      />
      {tenancy && (
        <LinkFact label="Tenancy" page="tenancies" id={tenancy.id} value={tenancy.tenancy_id} />
      )}
      <Field record={bill} source="reference" />
      {bill.payment_batch && <Fact label="Payment Batch" value={<BatchLink bill={bill} />} />}
      {period && <Fact label="Period" value={period} double />}
      {work_orders.length > 0 && (
        <Fact
          label={work_orders.length > 1 ? 'Work Orders' : 'Work Order'}
          wide={work_orders.length > 1}
          value={
            <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2 }}>
              {work_orders.map(({ id, work_order_number }) => (
                <RecordLink key={id} page="maintenance" id={id}>
                  {work_order_number}
                </RecordLink>
              ))}
            </Box>
          }
        />
      )}
    </FactsCard>
  );
}

function linesWithSetOff(bill: Bill): [string, number][] {
  const changes: [string, number][] = [
    ['Credited', -bill.credited],
    ['Paid', -totalOf(bill.payments, 'amount')],
    ...bill.set_offs.map((one): [string, number] => [describeSetOff(one), -one.amount]),
  ];

  return [
    ['Total', bill.amount],
    ...changes.filter(([, dollars]) => dollars !== 0),
    ['Outstanding', bill.outstanding],
  ];
}

function BillTotalsCard({ bill }: { bill: Bill }) {
  const { amount, outstanding } = bill;

  return (
    <DetailCard title="Amount">
      {bill.set_offs.length > 0 ? (
        <Totals lines={linesWithSetOff(bill)} />
      ) : (
        <DebtTotals total={amount} debt={bill} clearedLabel="Paid" />
      )}
      {outstanding < 0 && (
        <Alert severity="warning" role="note" sx={{ mt: 2 }}>
          It is overpaid by {formatDollars(-outstanding)}. If the property's lease brings this
          landlord another bill, the sum is set against that bill. If not, ask the landlord to pay
          it back, and record their money below.
        </Alert>
      )}
    </DetailCard>
  );
}

function effectOfVoiding({ payments, recharge, category, tenancy_id, work_orders }: Bill): string {
  if (payments.length > 0) return 'Its payments must be voided first.';
  if (work_orders.length > 0) {
    return 'Its work can then be costed again. A cost that a tenant or a landlord shares is voided on its work order instead.';
  }
  if (recharge?.some((share) => share.charge_id)) {
    return 'Its shares are taken off the rent invoices, with a credit note where one is issued already. Any separate invoices that recharge it are voided.';
  }
  if (recharge?.some((share) => share.invoice_id)) {
    return 'The invoices that recharge it are voided too.';
  }
  if (category === 'commission' && tenancy_id) return 'Its commission is pending again.';
  if (category === 'refund' && !tenancy_id) return 'The booking fee is held again, all of it.';
  if (category === 'refund') return 'The money is the tenant’s credit again.';
  return 'Nothing is owed on it any more.';
}

function BillCredit({ bill }: { bill: Bill }) {
  const { outstanding } = useLatest('bills', bill);
  return (
    <CreditDialog
      path={`bills/${bill.id}`}
      reference={bill.bill_number}
      month={bill.month}
      amountHint={`${formatDollars(outstanding)} is outstanding`}
    >
      A credit note lowers what you owe.
    </CreditDialog>
  );
}

function BillActions({ bill }: { bill: Bill }) {
  const isRefund = bill.category === 'refund';
  const isTenantRefund = isRefund && bill.tenancy_id !== null;
  const refunds = useAllRecords(
    'adjustments',
    { tenancy_id: bill.tenancy_id, kind: 'refund' },
    { enabled: isTenantRefund },
  );
  const deliveries = useAllRecords('deliveries', { bill_id: bill.id });
  // The refund of a deposit is undone by voiding its settlement, and a delivery's bill by voiding the delivery.
  const canVoid = isTenantRefund
    ? refunds.data?.some(({ bill_id }) => bill_id === bill.id)
    : !deliveries.total;

  return (
    <>
      {isUnpaid(bill) && <PayButton bill={bill}>Record Payment</PayButton>}
      {isUnpaid(bill) && !isRefund && bill.work_orders.length === 0 && (
        <ActionButton
          action="edit"
          startIcon={<Undo />}
          resource="bills"
          dialog={<BillCredit bill={bill} />}
        >
          Credit
        </ActionButton>
      )}
      {canVoid && <VoidButton resource="bills" record={bill} effect={effectOfVoiding} />}
    </>
  );
}

const titleOfReceived = (setOffs: Bill['set_offs']) =>
  setOffs.some(({ work_order }) => work_order)
    ? 'Set Against This Bill'
    : 'Paid From Overpaid Bills';

/** The vendor is owed the whole bill. The landlord bears their share by getting less rent. */
function LandlordShareCard({ bill }: { bill: Bill }) {
  if (bill.landlord_share === 0 || bill.voided_on) return null;

  return (
    <DetailCard title="Landlord's Share">
      <LandlordShare bill={bill} />
    </DetailCard>
  );
}

/** A bill either passes an overpayment on or receives one, never both. */
function SetOffsCard({ setOffs }: { setOffs: Bill['set_offs'] }) {
  const [first] = setOffs;
  if (!first) return null;

  return (
    <AppliedCard
      title={first.amount > 0 ? titleOfReceived(setOffs) : 'Overpayment Set Against'}
      rows={setOffs.map((one) => ({ ...one, amount: Math.abs(one.amount) }))}
      empty=""
    />
  );
}

export default function BillDetail({ record: bill }: RecordProps<'bills'>) {
  // On a phone the amount comes first, since the narrow column is far below.
  const isOneColumn = useIsOneColumn();
  return (
    <DetailPage
      title={describeBill(bill)}
      subtitle={joinNonEmpty(
        ' · ',
        bill.bill_number,
        bill.payee && companyOf(bill.payee),
        bill.payee?.name,
      )}
      badge={<MoneyBadge status={shownStatus(bill)} />}
      actions={<BillActions bill={bill} />}
      aside={
        <>
          {!isOneColumn && <BillTotalsCard bill={bill} />}
          <PayeeCard payee={bill.payee} />
        </>
      }
    >
      <VoidNotice record={bill} />
      {isOneColumn && <BillTotalsCard bill={bill} />}
      <BillCard bill={bill} />
      {bill.category === 'utilities' && !bill.overhead && <RechargeCard bill={bill} />}
      <AppliedCard title="Payments" rows={bill.payments} empty="Nothing has been paid." />
      <SetOffsCard setOffs={bill.set_offs} />
      <LandlordShareCard bill={bill} />
      <CreditNotesCard notes={bill.credit_notes} />
    </DetailPage>
  );
}
