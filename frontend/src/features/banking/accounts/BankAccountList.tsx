import { formatDay } from '../../../../../common/calendar';
import type { MoneyAccount } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { Amount } from '../../../ui/Amount';
import type { TableLayout } from '../../../ui/table/table';
import { AccountBadge } from './AccountBadge';
import { useBookBalances } from './balances';

const { column } = viewFields('money-accounts');

export default function BankAccountList() {
  const balanceOf = useBookBalances();

  function balance(account: MoneyAccount) {
    const dollars = balanceOf(account);
    return dollars === undefined ? null : <Amount dollars={dollars} strong />;
  }

  const table: TableLayout<MoneyAccount> = {
    columns: [
      column('name', { primary: true }),
      { label: 'Kind', render: (account) => <AccountBadge account={account} /> },
      column('banking_account_number'),
      column('opening_date'),
      column('opening_balance'),
      { label: 'Balance in the Books', align: 'right', render: balance },
    ],
    summary: (account) => ({
      title: account.name,
      details: [
        account.banking_account_number,
        account.opening_date ? `From ${formatDay(account.opening_date)}` : 'No opening balance',
      ],
      aside: balance(account),
    }),
  };

  return (
    <ListPage
      resource="money-accounts"
      table={table}
      sort={{ field: 'display_id', order: 'ASC' }}
      emptyHint="Add the account that rent is paid into first. It takes the receipts and payments that are in the books already."
    />
  );
}
