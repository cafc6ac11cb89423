import Key from '@mui/icons-material/KeyOutlined';
import { pathTo } from '../../../ui/paths';
import { labelledAmount, money, primaryColumn, text, totals } from './columns';
import { type Report, textOf } from './report';

export const landlordDeposits: Report = {
  icon: Key,
  description: 'What each landlord holds, and what is due back after a hand-back.',
  note: 'A deposit that was lodged before the books began is missing here until its lease has a Deposit Paid Date.',
  noun: 'deposits',
  empty: {
    hint: 'A deposit shows here once it is billed, or its lease has a Deposit Paid Date.',
    page: 'property-leases',
  },
  headlines: totals({ Lodged: 'lodged', 'Due back': 'due_back' }),
  table: () => ({
    linkTo: (row) =>
      row.hand_back_id
        ? pathTo('hand-backs', textOf(row, 'hand_back_id'))
        : pathTo('properties', textOf(row, 'property_id')),
    columns: [
      primaryColumn(text('Property', 'property_name', (row) => textOf(row, 'property_code'))),
      text('Landlord', 'landlord_name'),
      text('Lease', 'lease'),
      money('Lodged', 'lodged'),
      money('Due Back', 'due_back'),
    ],
    summary: (row) => ({
      title: textOf(row, 'property_name'),
      details: [textOf(row, 'landlord_name'), textOf(row, 'lease')],
      aside: labelledAmount(row, 'Lodged', 'lodged') ?? labelledAmount(row, 'Due', 'due_back'),
    }),
  }),
};
