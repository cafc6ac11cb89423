import ReceiptIcon from '@mui/icons-material/ReceiptOutlined';
import { defineResource, IN_THE_BOOKS } from '../../../records/registry/registry';
import { tenantNameOf } from '../shared/account-columns';
import { describeTransfer } from '../shared/transfers';

defineResource({
  name: 'receipts',
  label: 'Receipts',
  singular: 'Receipt',
  icon: ReceiptIcon,
  navigation: { group: 'Financial Ops', position: 20 },
  access: IN_THE_BOOKS,
  numberField: 'receipt_number',
  createLabel: 'Record Receipt',
  picker: {
    sortBy: 'date',
    order: 'DESC',
    describe: (receipt) => describeTransfer(receipt.receipt_number, tenantNameOf(receipt), receipt),
    placeholder: 'Search by tenant, room or number...',
  },
  list: () => import('./ReceiptList'),
  detail: () => import('./ReceiptDetail'),
  create: () => import('./ReceiptCreate'),
});
