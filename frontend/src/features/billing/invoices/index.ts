import RequestQuote from '@mui/icons-material/RequestQuoteOutlined';
import { defineResource, IN_THE_BOOKS } from '../../../records/registry/registry';

defineResource({
  name: 'invoices',
  label: 'Invoices',
  singular: 'Invoice',
  icon: RequestQuote,
  navigation: { group: 'Financial Ops', position: 10, tabsLabel: 'What tenants owe' },
  access: IN_THE_BOOKS,
  numberField: 'invoice_number',
  list: () => import('./InvoiceList'),
  detail: () => import('./InvoiceDetail'),
  create: () => import('./InvoiceCreate'),
  cards: { 'rent-runs': [{ slot: 'main', position: 10, load: () => import('./RunInvoicesCard') }] },
});
