import { useGetList } from 'react-admin';
import { formatDay } from '../../../../../common/calendar';
import { formatMonth } from '../../../../../common/months';
import { termName } from '../../../../../common/terms';
import type { Invoice, RentRun } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { CreateButton } from '../../../records/form/form-buttons';
import { ListPage } from '../../../records/list/ListPage';
import { useFilter } from '../../../records/list/ListToolbar';
import { monthFilter, thisMonth } from '../../../records/list/months';
import { Amount, amountColumn } from '../../../ui/Amount';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { bulkSend, SendButton } from '../../messaging/SendButton';
import { RunRentButton } from '../rent-runs/RunRentButton';
import { tenantColumn, tenantNameOf } from '../shared/account-columns';
import { AmountWithStatus, MoneyBadge } from '../shared/MoneyBadge';

const { column, numberColumn, filter } = viewFields('invoices');

export const INVOICE_TABLE: TableLayout<Invoice> = {
  columns: [
    numberColumn('invoice_number'),
    tenantColumn('tenant_name'),
    column('month', {
      label: 'For',
      nowrap: true,
      render: (invoice) => (
        <TwoLines below={formatMonth(invoice.month)}>{termName(invoice.kind)}</TwoLines>
      ),
    }),
    column('due_date'),
    column('total', {
      render: (invoice) => <Amount dollars={invoice.total} isVoid={invoice.status === 'void'} />,
    }),
    amountColumn('Outstanding', (invoice) => invoice.outstanding, 'outstanding'),
    column('status', { render: (invoice) => <MoneyBadge status={invoice.status} /> }),
  ],
  summary: (invoice) => ({
    title: tenantNameOf(invoice),
    details: [invoice.invoice_number, termName(invoice.kind), `Due ${formatDay(invoice.due_date)}`],
    // Beside 'Overdue', a part-paid invoice's total would be read as what is owed.
    aside: (
      <AmountWithStatus dollars={invoice.outstanding || invoice.total} status={invoice.status} />
    ),
  }),
};

function SendMonthButton() {
  const [month] = useFilter('month');
  const { data: runs } = useGetList<RentRun>('rent-runs', {
    sort: { field: 'month', order: 'DESC' },
    pagination: { page: 1, perPage: 1 },
  });
  const latest = runs?.find(({ voided_on }) => !voided_on)?.month;

  return (
    <SendButton kind="invoice" month={month || (latest ?? thisMonth())} unpaid_only>
      Send Invoices
    </SendButton>
  );
}

export default function InvoiceList() {
  return (
    <ListPage
      resource="invoices"
      table={INVOICE_TABLE}
      sort={{ field: 'invoice_number', order: 'DESC' }}
      filters={[filter('status'), filter('kind', { label: 'Type' }), monthFilter()]}
      bulkActions={[bulkSend('invoice', 'Send Selected')]}
      emptyHint="Run Rent issues a month's invoices for every tenancy. New Invoice is for something that is billed by itself."
      actions={
        <>
          <CreateButton resource="invoices" variant="outlined" color="inherit" />
          <SendMonthButton />
          <RunRentButton />
        </>
      }
    />
  );
}
