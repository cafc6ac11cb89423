import { formatDay } from '../../../../../common/calendar';
import { counted } from '../../../../../common/terms';
import type { PaymentBatch } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { amountColumn } from '../../../ui/Amount';
import type { TableLayout } from '../../../ui/table/table';
import { AmountWithStatus, MoneyBadge } from '../shared/MoneyBadge';

const { column, numberColumn, filter } = viewFields('payment-batches');

const TABLE: TableLayout<PaymentBatch> = {
  columns: [
    numberColumn('batch_number'),
    column('date'),
    column('transfer_count'),
    column('bill_count'),
    amountColumn('Total', (batch) => batch.total, 'total'),
    column('status', { render: ({ status }) => <MoneyBadge status={status} /> }),
  ],
  summary: (batch) => ({
    title: batch.batch_number,
    details: [formatDay(batch.date), counted(batch.transfer_count, 'transfer')],
    aside: <AmountWithStatus dollars={batch.total} status={batch.status} />,
  }),
};

export default function BatchList() {
  return (
    <ListPage
      resource="payment-batches"
      table={TABLE}
      sort={{ field: 'batch_number', order: 'DESC' }}
      filters={[filter('status')]}
      emptyHint="Pay many bills with one approval and one file for the bank. Choose Pay Due Bills, or tick them under Bills."
    />
  );
}
