import ReceiptLong from '@mui/icons-material/ReceiptLongOutlined';
import { formatDay } from '../../../../../common/calendar';
import { defineResource, IN_THE_BOOKS } from '../../../records/registry/registry';
import { joinNonEmpty } from '../../../ui/format';
import { describeBill } from '../shared/bill-text';

const payeeBills = [
  { slot: 'main', position: 30, load: () => import('./PayeeBillsCard') } as const,
];

defineResource({
  name: 'bills',
  label: 'Bills',
  singular: 'Bill',
  icon: ReceiptLong,
  navigation: { group: 'Financial Ops', position: 40 },
  access: IN_THE_BOOKS,
  numberField: 'bill_number',
  createLabel: 'Enter Bill',
  picker: {
    sortBy: 'due_date',
    describe: (bill) =>
      joinNonEmpty(
        ' · ',
        bill.bill_number,
        describeBill(bill),
        bill.property.property_name,
        formatDay(bill.date),
      ),
    placeholder: 'Search by payee, property or number...',
  },
  list: () => import('./BillList'),
  detail: () => import('./BillDetail'),
  create: () => import('./BillCreate'),
  routes: { due: () => import('./DueList') },
  cards: {
    properties: [{ slot: 'main', position: 30, load: () => import('./PropertyBillsCard') }],
    'rent-runs': [{ slot: 'main', position: 20, load: () => import('./RunBillsCard') }],
    landlords: payeeBills,
    agents: payeeBills,
    vendors: payeeBills,
    others: payeeBills,
  },
});
