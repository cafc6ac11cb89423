import { Box } from '@mui/material';
import { capitalise } from '../../../../../common/terms';
import type { Account } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { CreateButton } from '../../../records/form/form-buttons';
import { ListPage } from '../../../records/list/ListPage';
import { mayAccess } from '../../../records/registry/registry';
import { Badge } from '../../../ui/Badge';
import { pathTo } from '../../../ui/paths';
import type { Column, TableLayout } from '../../../ui/table/table';
import { XeroCodeButton } from './XeroCodeButton';

const { column, filter } = viewFields('accounts');

function Origin({ account }: { account: Account }) {
  if (account.status === 'retired') return <Badge tone="grey">Retired</Badge>;
  return account.added_account_id ? (
    <Badge tone="brand">Added</Badge>
  ) : (
    <Badge tone="outlined">Built In</Badge>
  );
}

const describeXeroCode = ({ xero_code, own_xero_code }: Account) =>
  xero_code && !own_xero_code ? `${xero_code} (from Settings)` : xero_code;

const actions: Column<Account> = {
  label: 'Actions',
  align: 'right',
  render: (account) => <XeroCodeButton account={account} />,
};

const chartTable = (): TableLayout<Account> => ({
  columns: [
    column('name', { label: 'Account', primary: true }),
    column('code', { nowrap: true }),
    column('type', { sortBy: 'rank' }),
    column('xero_code', { label: 'Xero Code', render: describeXeroCode }),
    { label: 'Status', render: (account) => <Origin account={account} /> },
    ...(mayAccess('accounts', 'edit') ? [actions] : []),
  ],
  summary: (account) => ({
    title: account.name,
    details: [
      capitalise(account.type),
      account.code,
      account.xero_code && `Xero ${account.xero_code}`,
    ],
    aside: (
      <Box sx={{ display: 'grid', justifyItems: 'end', gap: 0.5 }}>
        <Origin account={account} />
        <XeroCodeButton account={account} />
      </Box>
    ),
  }),
  linkTo: ({ added_account_id: id }) => (id ? pathTo('added-accounts', id) : undefined),
});

export default function ChartList() {
  return (
    <ListPage
      resource="accounts"
      noun="accounts"
      table={chartTable()}
      sort={{ field: 'rank', order: 'ASC' }}
      filters={[filter('type')]}
      actions={<CreateButton resource="added-accounts" />}
      emptyHint=""
    />
  );
}
