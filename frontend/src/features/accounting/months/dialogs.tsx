import { Alert, AlertTitle, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useState } from 'react';
import { formatMonth, shiftMonth, type Month } from '../../../../../common/months';
import type { MonthWithChecklist } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { useClosedThrough } from '../../../records/closed-months';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { describeItems, openItemsOf } from './checks';

const Input = inputFor('ReopenMonth');

export function CloseDialog({ month }: { month: Month }) {
  const { data } = useJson<MonthWithChecklist>(`months/${month}`);
  const send = useCommand(`months/${month}/close`);
  const name = formatMonth(month);
  const closesEarlier = useClosedThrough() !== shiftMonth(month, -1);
  const open = openItemsOf(data?.checklist ?? []);
  const [isConfirmed, setConfirmed] = useState(false);

  return (
    <FormDialog
      narrow
      title={`Close ${name}?`}
      submitLabel="Close Month"
      pendingLabel="Closing..."
      submitDisabled={!data || (open.length > 0 && !isConfirmed)}
      failureMessage={`Failed to close ${name}.`}
      successMessage={`${name} closed`}
      initialValues={{}}
      save={send}
    >
      <Typography>
        The figures of {name}
        {closesEarlier && ', and of every month before it,'} will no longer change. A late receipt,
        bill or correction keeps its date, and counts in {formatMonth(shiftMonth(month, 1))}.
      </Typography>
      {open.length > 0 && (
        <>
          <Alert severity="warning" role="note">
            <AlertTitle>The checklist is not finished</AlertTitle>
            Still open: {describeItems(open)}. That is noted with the closing.
          </Alert>
          <FormControlLabel
            label="Close it with these still open"
            control={<Checkbox size="small" />}
            checked={isConfirmed}
            onChange={(_, checked) => setConfirmed(checked)}
          />
        </>
      )}
    </FormDialog>
  );
}

export function ReopenDialog({ month }: { month: Month }) {
  const send = useCommand(`months/${month}/reopen`);
  const name = formatMonth(month);
  const last = useClosedThrough() ?? month;

  return (
    <FormDialog
      narrow
      title={`Reopen ${name}?`}
      submitLabel="Reopen Month"
      pendingLabel="Reopening..."
      failureMessage={`Failed to reopen ${name}.`}
      successMessage={`${name} reopened`}
      initialValues={{}}
      save={send}
    >
      <Typography>
        The figures of {name}
        {last > month && `, and of every month through ${formatMonth(last)},`} can change again, and
        may then differ from reports that you have sent. What was entered late stays in the month in
        which it counts now. So does a late void: if you enter the item again, its own month holds
        both.
      </Typography>
      <Input source="reason" autoFocus />
    </FormDialog>
  );
}
