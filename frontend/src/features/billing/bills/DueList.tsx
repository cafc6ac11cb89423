import TaskAlt from '@mui/icons-material/TaskAltOutlined';
import { Alert, Box } from '@mui/material';
import { dayInSingapore, daysBetween, formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Bill } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { hasPermission, mayAccess } from '../../../records/registry/registry';
import { Amount, amountColumn } from '../../../ui/Amount';
import { formatCount, joinNonEmpty, orEmpty } from '../../../ui/format';
import { LinkButton } from '../../../ui/links';
import { totalOf } from '../../../ui/money';
import { pathToFiltered } from '../../../ui/paths';
import type { Column, TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { billBulkActions, InBatchNote } from '../payment-batches/batched-bills';
import { PayButton } from '../payments/PayButton';
import {
  describeBill,
  describeReductions,
  openBatchOf,
  outstandingOn,
  OVERPAID,
  UNPAID,
} from '../shared/bill-text';
import { BillViews } from './BillViews';

const { filter } = viewFields('bills');

/** An overpaid bill is not due, so nothing else on the page would lead to it. */
function OverpaidNotice() {
  const { data = [], total } = useAllRecords('bills', OVERPAID);
  if (data.length === 0) return null;

  return (
    <Alert
      severity="warning"
      role="note"
      sx={{ mb: 2 }}
      action={
        <LinkButton to={pathToFiltered('bills', OVERPAID)} color="inherit" size="small">
          Show Bills
        </LinkButton>
      }
    >
      Landlords have been overpaid by {data.length === total ? '' : 'over '}
      {formatDollars(-outstandingOn(data))}.
    </Alert>
  );
}

const SHARE_WAITING = { landlord_share_waiting: 'true' };

/** A share that outlasts its lease has no rent to reduce, and somebody has to ask for it. */
function WaitingSharesNotice() {
  const { data = [], total } = useAllRecords('bills', SHARE_WAITING);
  if (data.length === 0) return null;

  return (
    <Alert
      severity="info"
      role="note"
      sx={{ mb: 2 }}
      action={
        <LinkButton to={pathToFiltered('bills', SHARE_WAITING)} color="inherit" size="small">
          Show Repairs
        </LinkButton>
      }
    >
      Landlords owe {data.length === total ? '' : 'over '}
      {formatDollars(totalOf(data, 'landlord_share_waiting'))} for repairs, which will be taken off
      their next rent bills.
    </Alert>
  );
}

function timing({ due_date }: Bill): string {
  const days = daysBetween(dayInSingapore(), due_date);
  if (days === 0) return 'Due today';
  return days > 0 ? `Due in ${formatCount(days, 'day')}` : `${formatCount(-days, 'day')} overdue`;
}

function dueDate(bill: Bill) {
  const color = bill.status === 'overdue' ? 'var(--red)' : undefined;
  return (
    <TwoLines below={<Box sx={{ color }}>{timing(bill)}</Box>}>{formatDay(bill.due_date)}</TwoLines>
  );
}

const accountOf = ({ payee }: Bill) =>
  joinNonEmpty(' ', payee?.banking_bank_name, payee?.banking_account_number);

const bankDetails: Column<Bill> = {
  label: 'Bank Details',
  render: (bill) => (
    <TwoLines below={bill.payee?.banking_account_name}>{orEmpty(accountOf(bill))}</TwoLines>
  ),
};

/** The unpaid bills, with the details that a bank transfer needs. */
function dueTable(): TableLayout<Bill> {
  const payButton = (bill: Bill) =>
    openBatchOf(bill) ? (
      <InBatchNote bill={bill} />
    ) : (
      <PayButton
        bill={bill}
        variant="outlined"
        size="small"
        startIcon={null}
        aria-label={`Pay ${bill.bill_number}`}
      >
        Pay
      </PayButton>
    );
  const actions: Column<Bill> = { label: 'Actions', align: 'right', render: payButton };

  return {
    columns: [
      { label: 'Due Date', sortBy: 'due_date', nowrap: true, render: dueDate },
      { label: 'Number', primary: true, nowrap: true, render: (bill) => bill.bill_number },
      {
        label: 'For',
        render: (bill) => (
          <TwoLines
            below={joinNonEmpty(' · ', bill.property.property_name, describeReductions(bill))}
          >
            {describeBill(bill)}
          </TwoLines>
        ),
      },
      { label: 'Payee', sortBy: 'payee_name', render: (bill) => bill.payee?.name },
      ...(hasPermission('read_finances') ? [bankDetails] : []),
      amountColumn('To Pay', (bill) => bill.outstanding, 'outstanding'),
      ...(mayAccess('payments', 'create') ? [actions] : []),
    ],
    summary: (bill) => ({
      title: bill.payee?.name ?? bill.bill_number,
      details: [
        timing(bill),
        describeBill(bill),
        bill.property.property_name,
        describeReductions(bill),
        accountOf(bill),
      ],
      aside: (
        <Box sx={{ display: 'grid', justifyItems: 'end', gap: 0.5 }}>
          <Amount dollars={bill.outstanding} strong />
          {payButton(bill)}
        </Box>
      ),
    }),
  };
}

export default function DueList() {
  return (
    <ListPage
      resource="bills"
      noun="unpaid bills"
      emptyIcon={TaskAlt}
      views={
        <>
          <BillViews shown="due" />
          <OverpaidNotice />
          <WaitingSharesNotice />
        </>
      }
      only={UNPAID}
      table={dueTable()}
      sort={{ field: 'due_date', order: 'ASC' }}
      filters={[filter('category')]}
      bulkActions={billBulkActions()}
      emptyHint="There is nothing to pay."
    />
  );
}
