import { useState } from 'react';
import { ResourceContextProvider } from 'react-admin';
import type { Arrears } from '../api/records';
import { InvoiceTabs } from '../invoices/InvoiceTabs';
import { LinkedFilters } from '../money/LinkedFilters';
import { ListPage } from '../shared/list/ListPage';
import { looksOf } from '../shell/resource-looks';
import { arrearsTable } from './arrears-table';
import { ReminderDialog } from './ReminderDialog';

export default function ArrearsList() {
  const [reminding, setReminding] = useState<Arrears | null>(null);

  return (
    <ResourceContextProvider value="account-arrears">
      <ListPage
        title="Arrears"
        noun="overdue accounts"
        searchHint="Search arrears..."
        icon={looksOf('arrears').icon}
        views={<InvoiceTabs page="arrears" />}
        table={arrearsTable(setReminding)}
        sort={{ field: 'oldest_due_date', order: 'ASC' }}
        filters={[]}
        moreFilters={<LinkedFilters />}
        emptyHint="A tenant shows here from the day after an unpaid invoice falls due, even after moving out."
      />
      {reminding && <ReminderDialog arrears={reminding} onClose={() => setReminding(null)} />}
    </ResourceContextProvider>
  );
}
