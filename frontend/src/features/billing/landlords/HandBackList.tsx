import { formatDay } from '../../../../../common/calendar';
import type { HandBack } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { amountColumn } from '../../../ui/Amount';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { AmountWithStatus, MoneyBadge } from '../shared/MoneyBadge';

const { column, numberColumn, filter } = viewFields('hand-backs');

const TABLE: TableLayout<HandBack> = {
  columns: [
    numberColumn('hand_back_number'),
    column('date'),
    {
      label: 'Property',
      sortBy: 'property_name',
      render: ({ property, landlord }) => (
        <TwoLines below={landlord?.label}>{property.property_name}</TwoLines>
      ),
    },
    amountColumn('Lodged', ({ lodged }) => lodged),
    amountColumn('Deducted', ({ deducted }) => deducted),
    amountColumn('Still Due', ({ outstanding }) => outstanding),
    column('status', { render: ({ status }) => <MoneyBadge status={status} /> }),
  ],
  summary: (handBack) => ({
    title: handBack.property.property_name,
    details: [handBack.hand_back_number, formatDay(handBack.date)],
    aside: <AmountWithStatus dollars={handBack.outstanding} status={handBack.status} />,
  }),
};

export default function HandBackList() {
  return (
    <ListPage
      resource="hand-backs"
      table={TABLE}
      sort={{ field: 'date', order: 'DESC' }}
      filters={[filter('status')]}
      emptyHint="When you return a property to its landlord, choose Hand Back on its page."
    />
  );
}
