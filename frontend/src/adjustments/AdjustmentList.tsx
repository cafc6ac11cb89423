import { ADJUSTMENT_KINDS, POSTING_STATUSES } from '../../../common/billing';
import { InvoiceTabs } from '../invoices/InvoiceTabs';
import { LinkedFilters } from '../money/LinkedFilters';
import { toChoices } from '../shared/choices';
import { ListPage } from '../shared/list/ListPage';
import { looksOf } from '../shell/resource-looks';
import { ADJUSTMENT_TABLE } from './adjustment-table';

const KINDS = toChoices(ADJUSTMENT_KINDS);
const FILTERS = [
  { source: 'status', label: 'Status', all: 'All Status', choices: toChoices(POSTING_STATUSES) },
  { source: 'kind', label: 'Type', all: 'All Types', choices: KINDS },
];

export default function AdjustmentList() {
  return (
    <ListPage
      title="Adjustments"
      icon={looksOf('adjustments').icon}
      views={<InvoiceTabs />}
      table={ADJUSTMENT_TABLE}
      sort={{ field: 'adjustment_number', order: 'DESC' }}
      filters={FILTERS}
      moreFilters={<LinkedFilters />}
      emptyHint="Opening balances, deposits already held, refunds and write-offs are entered on a tenancy's page."
    />
  );
}
