import { Box } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import type { Arrears } from '../../../api/generated/types';
import { CreateButton } from '../../../records/form/form-buttons';
import { ListPage } from '../../../records/list/ListPage';
import { Amount, amountColumn } from '../../../ui/Amount';
import { Badge } from '../../../ui/Badge';
import { pathTo } from '../../../ui/paths';
import type { TableLayout } from '../../../ui/table/table';
import { SecondaryText } from '../../../ui/TwoLines';
import { bulkSend, SendButton } from '../../messaging/SendButton';
import { placeOf, tenantNameOf } from '../shared/account-columns';
import { describeLastChased, lastChased, PromiseButton } from './chasing';
import { RemindButton } from './RemindButton';

const TABLE: TableLayout<Arrears> = {
  linkTo: (row) => pathTo('tenancies', row.tenancy_id),
  columns: [
    {
      label: 'Tenant',
      primary: true,
      render: (row) => (
        <>
          {tenantNameOf(row)} {row.is_former && <Badge tone="orange">Former Tenant</Badge>}
          <SecondaryText>{placeOf(row)}</SecondaryText>
        </>
      ),
    },
    {
      label: 'Owed Since',
      sortBy: 'oldest_due_date',
      nowrap: true,
      render: (row) => formatDay(row.oldest_due_date),
    },
    { label: 'Last Chased', render: lastChased },
    { label: 'Promise to Pay', render: (row) => <PromiseButton arrears={row} /> },
    amountColumn('1-30 Days', (row) => row.days_1_30),
    amountColumn('31-60 Days', (row) => row.days_31_60),
    amountColumn('61-90 Days', (row) => row.days_61_90),
    amountColumn('Over 90 Days', (row) => row.days_over_90),
    {
      label: 'Overdue',
      sortBy: 'overdue',
      align: 'right',
      render: (row) => <Amount dollars={row.overdue} strong />,
    },
    { label: 'Reminder', align: 'right', render: (row) => <RemindButton arrears={row} /> },
  ],
  summary: (row) => ({
    title: tenantNameOf(row),
    details: [
      row.is_former ? 'Former Tenant' : null,
      placeOf(row),
      `Since ${formatDay(row.oldest_due_date)}`,
      describeLastChased(row),
    ],
    below: <PromiseButton arrears={row} />,
    aside: (
      <Box sx={{ display: 'grid', justifyItems: 'end', gap: 0.5 }}>
        <Amount dollars={row.overdue} strong />
        <RemindButton arrears={row} />
      </Box>
    ),
  }),
};

export default function ArrearsList() {
  return (
    <ListPage
      resource="arrears"
      apiResource="account-arrears"
      noun="overdue accounts"
      searchHint="Search arrears..."
      table={TABLE}
      actions={
        <>
          <CreateButton resource="late-fees" variant="outlined" color="inherit" startIcon={null} />
          <SendButton kind="reminder" variant="contained" color="primary">
            Send Reminders
          </SendButton>
        </>
      }
      bulkActions={[bulkSend<Arrears>('reminder', 'Remind Selected', (row) => row.tenancy_id)]}
      sort={{ field: 'oldest_due_date', order: 'ASC' }}
      emptyHint="A tenant shows here from the day after an unpaid invoice falls due, even after moving out."
    />
  );
}
