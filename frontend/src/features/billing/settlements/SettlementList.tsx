import { formatDay } from '../../../../../common/calendar';
import type { Settlement } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { monthFilter } from '../../../records/list/months';
import { amountColumn } from '../../../ui/Amount';
import type { TableLayout } from '../../../ui/table/table';
import { placeOf } from '../shared/account-columns';
import { AmountWithStatus, MoneyBadge } from '../shared/MoneyBadge';

const { column, numberColumn } = viewFields('settlements');

const TABLE: TableLayout<Settlement> = {
  columns: [
    numberColumn('settlement_number'),
    column('date'),
    { label: 'Tenant', render: ({ tenancy }) => tenancy.tenant?.name },
    { label: 'Room', sortBy: 'property_name', render: placeOf },
    amountColumn('Deposit Held', (settlement) => settlement.deposit_held),
    amountColumn('Refund', (settlement) => settlement.refund),
    amountColumn('Left Owing', (settlement) => settlement.still_owed),
    column('status', { render: ({ status }) => <MoneyBadge status={status} /> }),
  ],
  summary: (settlement) => ({
    title: settlement.tenancy.tenant?.name ?? settlement.settlement_number,
    details: [formatDay(settlement.date), placeOf(settlement)],
    aside: <AmountWithStatus dollars={settlement.refund} status={settlement.status} />,
  }),
};

export default function SettlementList() {
  return (
    <ListPage
      resource="settlements"
      table={TABLE}
      sort={{ field: 'date', order: 'DESC' }}
      filters={[monthFilter()]}
      emptyHint="A deposit is settled on its tenancy's page, once the tenants have moved out."
    />
  );
}
