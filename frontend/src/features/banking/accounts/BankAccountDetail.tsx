import { Button } from '@mui/material';
import { Link } from 'react-router';
import { formatDollars } from '../../../../../common/money';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { EditButton } from '../../../records/form/form-buttons';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount } from '../../../ui/Amount';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { pathTo } from '../../../ui/paths';
import { AccountBadge } from './AccountBadge';
import { useBookBalances } from './balances';
import { OpeningBalanceDialog } from './OpeningBalanceDialog';

const { Field } = viewFields('money-accounts');

export default function BankAccountDetail(props: RecordProps<'money-accounts'>) {
  const account = props.record;
  const { id, is_cash, opening_balance, opening_entry } = account;
  const balance = useBookBalances()(account);

  const actions = (
    <>
      {!is_cash && (
        <Button
          variant="contained"
          component={Link}
          to={`${pathTo('bank-reconciliation')}?account=${id}`}
        >
          Reconcile
        </Button>
      )}
      <EditButton {...props}>Edit Account</EditButton>
    </>
  );
  const setOpening = (
    <ActionButton
      action="edit"
      variant="text"
      color="primary"
      size="small"
      resource="money-accounts"
      dialog={<OpeningBalanceDialog account={account} />}
    >
      Set Opening Balance
    </ActionButton>
  );

  return (
    <DetailPage
      title={account.name}
      subtitle={account.display_id}
      badge={<AccountBadge account={account} />}
      actions={actions}
    >
      <FactsCard title="Balances" action={setOpening}>
        <Fact
          label="In the Books"
          value={balance !== undefined && <Amount dollars={balance} strong />}
        />
        <Field record={account} source="opening_date" />
        <Field record={account} source="opening_balance" />
        {opening_balance !== null && opening_entry !== opening_balance && (
          <Fact label="Posted, After Earlier Entries" value={formatDollars(opening_entry)} />
        )}
      </FactsCard>
      {!is_cash && (
        <FactsCard title="Account Details">
          <Field record={account} source="banking_bank_name" />
          <Field record={account} source="banking_account_number" />
          <Field record={account} source="banking_account_name" double />
        </FactsCard>
      )}
    </DetailPage>
  );
}
