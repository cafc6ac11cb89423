import Undo from '@mui/icons-material/Undo';
import Upload from '@mui/icons-material/UploadFileOutlined';
import { Button } from '@mui/material';
import { useState } from 'react';
import { useMatch } from 'react-router';
import type { BankAccount, BankLine } from '../../api/generated/types';
import { useJson } from '../../api/reads';
import { ActionButton } from '../../records/buttons/ActionButton';
import { ListPage } from '../../records/list/ListPage';
import { monthFilter } from '../../records/list/months';
import { pathTo } from '../../ui/paths';
import type { ListFilter } from '../../ui/table/table';
import { BULK_DECISIONS } from './bulk-decisions';
import { cursorAtTop } from './cursor';
import { DecisionDialogs } from './DecisionDialogs';
import { useDecisions } from './decisions';
import { ImportDialog } from './import/ImportDialog';
import { KeyBar } from './KeyBar';
import { LineList } from './LineList';
import { LineNotes } from './LineNotes';
import { LineViews } from './LineViews';
import { useShortcuts } from './shortcuts';
import { VIEWS } from './views';

const NO_STATEMENT = 'Import a statement from your bank, and match its lines with the books.';

const DIRECTION: ListFilter = {
  source: 'direction',
  label: 'Direction',
  all: 'In and Out',
  choices: [
    { id: 'in', name: 'Money In' },
    { id: 'out', name: 'Money Out' },
  ],
};

function accountFilters(accounts: BankAccount[]): ListFilter[] {
  const choices = accounts.map(({ name }) => ({ id: name, name }));
  const filter = { source: 'bank_account', label: 'Account', all: 'All Accounts', choices };
  return accounts.length > 1 ? [filter] : [];
}

export default function Reconciliation() {
  const path = useMatch(`${pathTo('bank-lines')}/:view`)?.params.view;
  const view = VIEWS.find((one) => one.path === path?.toLowerCase()) ?? VIEWS[0];
  const { data: accounts } = useJson<BankAccount[]>('bank-accounts');

  const [cursor, setCursor] = useState(cursorAtTop);
  const [cursorView, setCursorView] = useState(view);
  const decisions = useDecisions();
  const { last } = decisions;

  if (view !== cursorView) {
    setCursorView(view);
    setCursor(cursorAtTop());
  }

  function undoLast(line: BankLine) {
    decisions.reopen(line);
    setCursor({ ...cursor, id: line.id });
  }

  useShortcuts({
    Z: last !== null && (() => undoLast(last)),
    '/': () => document.querySelector<HTMLElement>('main input[type=search]')?.focus(),
  });

  return (
    <>
      <ListPage<BankLine>
        resource="bank-lines"
        noun={view.noun}
        views={<LineViews shown={view} />}
        only={{ status: view.statuses }}
        bulkActions={BULK_DECISIONS}
        rowName={(line) => `${line.line_number} · ${line.description}`}
        table={(lines, selection) => (
          <>
            <LineNotes lines={lines} sx={{ m: 2 }} />
            <LineList
              lines={lines}
              selection={selection}
              decisions={decisions}
              cursor={cursor}
              onMove={setCursor}
            />
          </>
        )}
        sort={{ field: 'date', order: view.order }}
        searchHint="Search by text or amount..."
        filters={[...accountFilters(accounts ?? []), monthFilter(), DIRECTION]}
        emptyHint={accounts?.length === 0 ? NO_STATEMENT : view.empty}
        actions={
          <>
            {last && (
              <Button startIcon={<Undo />} aria-keyshortcuts="Z" onClick={() => undoLast(last)}>
                Undo {last.line_number}
              </Button>
            )}
            <ActionButton
              action="create"
              startIcon={<Upload />}
              resource="bank-lines"
              dialog={<ImportDialog onClosed={() => setCursor(cursorAtTop())} />}
            >
              Import Statement
            </ActionButton>
          </>
        }
      />
      <KeyBar />
      <DecisionDialogs decisions={decisions} />
    </>
  );
}
