import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Bill } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { monthFilter } from '../../../records/list/months';
import { amountColumn } from '../../../ui/Amount';
import type { ListFilter, TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { usePostableAccounts } from '../../journal/chart/AccountPicker';
import { billBulkActions, InBatchNote } from '../payment-batches/batched-bills';
import { describeBill, openBatchOf, shownStatus } from '../shared/bill-text';
import { AmountWithStatus, MoneyBadge, amountCell } from '../shared/MoneyBadge';
import { companyOf, PayeeName } from '../shared/payee';
import { BillViews } from './BillViews';

const { column, numberColumn, filter } = viewFields('bills');

const creditOf = ({ credited }: Bill) =>
  credited > 0 ? `${formatDollars(credited)} credited` : null;

/** `whose` tells apart the bills that have the same description. */
const createBillTable = (whose: (bill: Bill) => string | null): TableLayout<Bill> => ({
  columns: [
    numberColumn('bill_number', { sortBy: undefined }),
    {
      label: 'For',
      render: (bill) => <TwoLines below={whose(bill)}>{describeBill(bill)}</TwoLines>,
    },
    { label: 'Payee', sortBy: 'payee_name', render: (bill) => <PayeeName payee={bill.payee} /> },
    column('date'),
    column('due_date'),
    column('amount', {
      render: (bill) => <TwoLines below={creditOf(bill)}>{amountCell(bill)}</TwoLines>,
    }),
    amountColumn('Outstanding', (bill) => bill.outstanding, 'outstanding'),
    column('status', {
      render: (bill) => (
        <TwoLines below={<InBatchNote bill={bill} />}>
          <MoneyBadge status={shownStatus(bill)} />
        </TwoLines>
      ),
    }),
  ],
  summary: (bill) => ({
    title: describeBill(bill),
    details: [
      bill.bill_number,
      whose(bill),
      `Due ${formatDay(bill.due_date)}`,
      creditOf(bill),
      openBatchOf(bill)?.batch_number,
    ],
    aside: (
      <AmountWithStatus
        dollars={bill.outstanding === 0 ? bill.amount : bill.outstanding}
        status={shownStatus(bill)}
      />
    ),
  }),
});

export const BILL_TABLE = createBillTable((bill) => bill.property.property_name);
export const PROPERTY_BILL_TABLE = createBillTable(
  ({ payee }) => payee && (companyOf(payee) ?? payee.name),
);

const OVERPAID_FILTER: ListFilter = {
  source: 'overpaid',
  label: 'Balance',
  all: 'Any Balance',
  choices: [{ id: 'true', name: 'Overpaid' }],
};

const SHARE_FILTER: ListFilter = {
  source: 'landlord_share_waiting',
  label: "Landlord's Share",
  all: 'Any Share',
  choices: [{ id: 'true', name: 'Owed by Landlord' }],
};

const OVERHEAD_FILTER: ListFilter = {
  source: 'overhead',
  label: 'Belongs To',
  all: 'Any Cost Centre',
  choices: [
    { id: 'false', name: 'Properties' },
    { id: 'true', name: 'Overheads' },
  ],
};

function useAccountFilter(): ListFilter {
  const choices = (usePostableAccounts() ?? []).map(({ code, name }) => ({ id: code, name }));
  return { source: 'account', label: 'Account', all: 'All Accounts', choices };
}

export default function BillList() {
  const accountFilter = useAccountFilter();
  return (
    <ListPage
      resource="bills"
      views={<BillViews shown="all" />}
      table={BILL_TABLE}
      sort={{ field: 'date', order: 'DESC' }}
      filters={[
        filter('status'),
        OVERPAID_FILTER,
        SHARE_FILTER,
        filter('category'),
        accountFilter,
        OVERHEAD_FILTER,
        monthFilter(),
      ]}
      bulkActions={billBulkActions()}
      emptyHint="A rent run raises your landlords' rent. Enter utilities, repairs, overheads and other bills here."
    />
  );
}
