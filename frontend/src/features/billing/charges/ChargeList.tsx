import type { ChargeView as Charge } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import type { ListFilter, TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { tenantColumn, tenantNameOf } from '../shared/account-columns';
import { ChargeBadge, datesOf, rateOf } from './charge';
import { AddChargeButtons } from './charge-actions';

const { column, numberColumn, filter } = viewFields('charges');

const TABLE: TableLayout<Charge> = {
  columns: [
    numberColumn('charge_number'),
    tenantColumn(),
    column('description', {
      render: (charge) => <TwoLines below={datesOf(charge)}>{charge.description}</TwoLines>,
    }),
    column('frequency'),
    column('amount'),
    column('status', { render: (charge) => <ChargeBadge charge={charge} /> }),
  ],
  summary: (charge) => ({
    title: charge.description,
    details: [tenantNameOf(charge), rateOf(charge), datesOf(charge)],
    aside: <ChargeBadge charge={charge} />,
  }),
};

const TYPE_FILTER: ListFilter = {
  source: 'is_discount',
  label: 'Type',
  all: 'All Types',
  choices: [
    { id: 'false', name: 'Charges' },
    { id: 'true', name: 'Discounts' },
  ],
};

export default function ChargeList() {
  return (
    <ListPage
      resource="charges"
      table={TABLE}
      sort={{ field: 'charge_number', order: 'DESC' }}
      filters={[filter('status'), TYPE_FILTER, filter('frequency')]}
      actions={<AddChargeButtons />}
      emptyHint="A charge, such as parking, or a discount goes on a tenancy's rent invoices, once or every month."
    />
  );
}
