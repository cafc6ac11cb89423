import Payments from '@mui/icons-material/PaymentsOutlined';
import { defineResource, IN_THE_BOOKS } from '../../../records/registry/registry';
import { describeTransfer } from '../shared/transfers';

defineResource({
  name: 'payments',
  label: 'Payments',
  singular: 'Payment',
  icon: Payments,
  navigation: { group: 'Financial Ops', position: 30 },
  access: IN_THE_BOOKS,
  numberField: 'payment_number',
  createLabel: 'Record Payment',
  picker: {
    sortBy: 'date',
    order: 'DESC',
    describe: (payment) => describeTransfer(payment.payment_number, payment.payee?.name, payment),
    placeholder: 'Search by payee, property or number...',
  },
  list: () => import('./PaymentList'),
  detail: () => import('./PaymentDetail'),
  create: () => import('./PaymentCreate'),
});
