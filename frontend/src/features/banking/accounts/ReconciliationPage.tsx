import AccountBalance from '@mui/icons-material/AccountBalanceOutlined';
import Upload from '@mui/icons-material/UploadFileOutlined';
import { Alert, AlertTitle, Box, Card, type AlertColor } from '@mui/material';
import { useSearchParams } from 'react-router';
import { formatMonth, monthOf, type Month } from '../../../../../common/months';
import type { ReconciliationStatus } from '../../../../../common/reconciliation';
import type { BankAccount, BankReconciliation, MoneyAccount } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { ExportMenu } from '../../../records/buttons/ExportMenu';
import { CreateButton } from '../../../records/form/form-buttons';
import { MonthPicker, useMonth } from '../../../records/list/MonthPicker';
import { thisMonth } from '../../../records/list/months';
import { NavigationTabs } from '../../../records/list/NavigationTabs';
import { LoadFailure } from '../../../records/LoadFailure';
import { Badge } from '../../../ui/Badge';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { ChoiceSelect } from '../../../ui/ChoiceSelect';
import { EmptyState } from '../../../ui/EmptyState';
import { LinkButton } from '../../../ui/links';
import { PageHeader } from '../../../ui/PageHeader';
import { pathTo } from '../../../ui/paths';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import { useMoneyAccounts } from '../../billing/shared/bank-accounts';
import { ImportDialog } from '../import/ImportDialog';
import { ClosingBalanceDialog } from './ClosingBalanceDialog';
import { OpeningBalanceDialog } from './OpeningBalanceDialog';
import { ReconciliationTable } from './ReconciliationTable';

const SEVERITIES: Record<ReconciliationStatus, AlertColor> = {
  agreed: 'success',
  unused: 'info',
  before_opening: 'info',
  part_month: 'info',
  no_statement: 'warning',
  items_to_clear: 'warning',
  unexplained: 'error',
};

const buttons = { display: 'flex', flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } };

interface StepsProps {
  account: MoneyAccount;
  reconciliation: BankReconciliation;
}

function Steps({ account, reconciliation }: StepsProps) {
  const { month, status, is_closed, suggested_opening } = reconciliation;
  const awaitsClosing = !is_closed && month < thisMonth();
  const button = { action: 'edit', resource: 'money-accounts' } as const;

  return (
    <Box sx={buttons}>
      {awaitsClosing && status === 'agreed' && (
        <LinkButton to={pathTo('months', month)} variant="contained">
          Go to Close Month
        </LinkButton>
      )}
      <ActionButton
        {...button}
        startIcon={<Upload />}
        dialog={<ImportDialog accountName={account.name} />}
      >
        Import Statement
      </ActionButton>
      {awaitsClosing && (
        <ActionButton {...button} dialog={<ClosingBalanceDialog reconciliation={reconciliation} />}>
          Enter Closing Balance
        </ActionButton>
      )}
      <ActionButton
        {...button}
        {...(suggested_opening && { variant: 'contained', color: 'primary' })}
        dialog={<OpeningBalanceDialog account={account} suggested={suggested_opening} />}
      >
        Set Opening Balance
      </ActionButton>
    </Box>
  );
}

function Statement({ account, month }: { account: MoneyAccount; month: Month }) {
  const path = `money-accounts/${account.id}/reconciliation?month=${month}`;
  const { data, error, refetch } = useJson<BankReconciliation>(path);
  if (!data) {
    return (
      <Card>{error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />}</Card>
    );
  }

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 960px)', gap: 2 }}>
      <Alert severity={SEVERITIES[data.status]} role="status">
        <AlertTitle sx={{ mb: 0 }}>{data.summary}</AlertTitle>
        {data.advice.map((advice) => (
          <Box key={advice} sx={{ mt: 0.75 }}>
            {advice}
          </Box>
        ))}
      </Alert>
      <Steps account={account} reconciliation={data} />
      <DetailCard
        flush
        title={`${account.name}, ${formatMonth(month)}`}
        action={data.is_closed && <Badge tone="slate">Closed</Badge>}
      >
        <ReconciliationTable account={account} reconciliation={data} />
      </DetailCard>
    </Box>
  );
}

/** Opens on the month of the account's latest line, which is the one being reconciled. */
export default function ReconciliationPage() {
  const [parameters, setParameters] = useSearchParams();
  const { accounts: all, error, isPending, refetch } = useMoneyAccounts();
  const accounts = all.filter(({ is_cash }) => !is_cash);
  const account =
    accounts.find(({ id }) => id === parameters.get('account')) ??
    accounts.find(({ is_main }) => is_main);
  const imported = useJson<BankAccount[]>('bank-accounts');
  const lastDay = imported.data?.find(({ name }) => name === account?.name)?.last_date;
  const month = useMonth(lastDay ? monthOf(lastDay) : undefined);
  const isReady = account && !imported.isPending;

  function withoutAccount() {
    if (error) return <LoadFailure error={error} onRetry={refetch} />;
    if (isPending || imported.isPending) return <SkeletonRows />;
    return (
      <EmptyState
        icon={AccountBalance}
        title="There is no bank account yet."
        hint="Add one with its opening balance, and import its statement."
        action={<CreateButton resource="money-accounts" />}
      />
    );
  }

  const actions = isReady && (
    <>
      {accounts.length > 1 && (
        <ChoiceSelect
          inToolbar
          label="Bank Account"
          value={account.id}
          choices={accounts}
          onChange={(id) => setParameters({ ...Object.fromEntries(parameters), account: id })}
        />
      )}
      <MonthPicker initial={month} />
      <ExportMenu path={`money-accounts/${account.id}/reconciliation/export`} query={{ month }} />
    </>
  );

  return (
    <>
      <PageHeader title="Reconciliation Statement" actions={actions} />
      <NavigationTabs page="bank-reconciliation" />
      {isReady ? <Statement account={account} month={month} /> : <Card>{withoutAccount()}</Card>}
    </>
  );
}
