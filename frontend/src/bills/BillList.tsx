import ReceiptLong from '@mui/icons-material/ReceiptLongOutlined';
import { LinkedFilters } from '../money/LinkedFilters';
import { monthFilter } from '../money/months';
import { ListPage } from '../shared/list/ListPage';
import { CATEGORY_FILTER, OVERPAID_FILTER, STATUS_FILTER } from './bill-filters';
import { BILL_TABLE } from './bill-table';
import { BillViews } from './BillViews';
import { EnterBillButton } from './EnterBillButton';

export default function BillList() {
  return (
    <ListPage
      title="Bills"
      icon={ReceiptLong}
      views={<BillViews shown="all" />}
      table={BILL_TABLE}
      sort={{ field: 'date', order: 'DESC' }}
      filters={[STATUS_FILTER, OVERPAID_FILTER, CATEGORY_FILTER, monthFilter()]}
      moreFilters={<LinkedFilters />}
      emptyHint="A rent run raises your landlords' rent. Enter utilities, repairs and other bills here."
      actions={<EnterBillButton />}
    />
  );
}
