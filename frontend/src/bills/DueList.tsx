import TaskAlt from '@mui/icons-material/TaskAltOutlined';
import { useState } from 'react';
import type { Bill } from '../api/records';
import PaymentCreate from '../payments/PaymentCreate';
import { ListPage } from '../shared/list/ListPage';
import { CATEGORY_FILTER } from './bill-filters';
import { UNPAID } from './bill-text';
import { BillViews } from './BillViews';
import { dueTable } from './due-table';
import { EnterBillButton } from './EnterBillButton';
import { OverpaidNotice } from './OverpaidNotice';

export default function DueList() {
  // The dialog is the page's, because a row goes when a colleague pays its bill.
  const [paying, setPaying] = useState<Bill | null>(null);

  return (
    <>
      <ListPage
        title="Bills"
        noun="unpaid bills"
        icon={TaskAlt}
        views={
          <>
            <BillViews shown="due" />
            <OverpaidNotice />
          </>
        }
        only={UNPAID}
        table={dueTable(setPaying)}
        sort={{ field: 'due_date', order: 'ASC' }}
        filters={[CATEGORY_FILTER]}
        emptyHint="There is nothing to pay."
        actions={<EnterBillButton />}
      />
      {paying && <PaymentCreate bill={paying} onClose={() => setPaying(null)} />}
    </>
  );
}
