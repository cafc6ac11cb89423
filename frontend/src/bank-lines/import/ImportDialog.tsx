import { Alert, Button, Card, DialogActions, LinearProgress, Typography } from '@mui/material';
import { useState } from 'react';
import { FIRST_BANK_ACCOUNT } from '../../../../common/banking';
import type { BankAccount, StatementImport } from '../../api/records';
import { messageOf } from '../../api/request';
import { Fact, Facts } from '../../shared/detail/Facts';
import { asCount, formatNumber } from '../../shared/format';
import { TaskDialog } from '../../shared/TaskDialog';
import { type AccountChoice, AccountInputs } from './AccountInputs';
import { figures, Warnings } from './Reading';
import { useStatement } from './statement';
import { StatementInputs } from './StatementInputs';

function Summary({ imported, duplicates, matched, bank_account, warnings }: StatementImport) {
  return (
    <>
      <Typography role="status">
        {asCount(imported, 'line')} imported to {bank_account}.
      </Typography>
      <Warnings warnings={warnings} />
      <Card sx={figures}>
        <Facts>
          <Fact label="Matched by Reference" value={formatNumber(matched)} />
          <Fact label="To Do" value={formatNumber(imported - matched)} />
          <Fact label="Already Imported" value={formatNumber(duplicates)} />
        </Facts>
      </Card>
    </>
  );
}

export function ImportDialog(props: { accounts: BankAccount[]; onClose: () => void }) {
  const { accounts, onClose } = props;
  const [choice, setChoice] = useState<AccountChoice>();
  const account = choice ?? { name: accounts[0]?.name ?? FIRST_BANK_ACCOUNT, isNew: !accounts[0] };
  const statement = useStatement(account.name.trim());
  const { saving, preview, isReady } = statement;
  const close = saving.isPending ? undefined : onClose;
  const lines = isReady ? asCount(preview.data?.imported, 'Line') : '';

  function body() {
    if (saving.data) return <Summary {...saving.data} />;
    if (saving.isPending) return <LinearProgress aria-label="Importing the statement" />;
    return (
      <StatementInputs
        statement={statement}
        account={<AccountInputs accounts={accounts} choice={account} onChange={setChoice} />}
      />
    );
  }

  return (
    <TaskDialog title="Import Statement" body={body()} onClose={close}>
      {saving.error && (
        <Alert severity="error" sx={{ flexShrink: 0, px: 3, borderRadius: 0 }}>
          {messageOf(saving.error)} Trying again imports no line twice.
        </Alert>
      )}
      {saving.data ? (
        <DialogActions key="done">
          <Button autoFocus variant="contained" onClick={close}>
            Done
          </Button>
        </DialogActions>
      ) : (
        <DialogActions>
          <Button variant="outlined" color="inherit" disabled={saving.isPending} onClick={close}>
            Cancel
          </Button>
          <Button
            variant="contained"
            disabled={!isReady || !account.name.trim() || saving.isPending}
            onClick={() => saving.mutate()}
          >
            {saving.isPending ? 'Importing...' : `Import ${lines}`}
          </Button>
        </DialogActions>
      )}
    </TaskDialog>
  );
}
