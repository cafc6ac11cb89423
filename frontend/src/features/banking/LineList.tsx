import { Box } from '@mui/material';
import { useEffect, useRef } from 'react';
import { useListContext } from 'react-admin';
import type { BankLine } from '../../api/generated/types';
import { SelectAllRow } from '../../ui/table/PhoneList';
import type { Selection } from '../../ui/table/selection';
import { type Cursor, cursorAt, cursorAtTop, lineAt } from './cursor';
import type { Decisions } from './decisions';
import { shortcutsFor } from './LineActions';
import { LineRow } from './LineRow';
import { useShortcuts } from './shortcuts';

interface LineListProps {
  lines: BankLine[];
  selection: Selection<BankLine>;
  decisions: Decisions;
  cursor: Cursor;
  onMove: (cursor: Cursor) => void;
}

/** A refetch never takes the focus from these. */
const KEEPS_FOCUS_SELECTOR =
  'input:not(li *), select, header, .bulk-bar, [role=dialog], [role=alertdialog], [role=menu]';

export function LineList({ lines, selection, decisions, cursor, onMove }: LineListProps) {
  const { page, hasNextPage, isPlaceholderData, setPage } = useListContext();
  // Lines being saved are skipped, so that the selection moves on without waiting for the server.
  const free = lines.filter((line) => !decisions.isBusy(line));
  const chosen = lineAt(cursor, free);
  const row = useRef<HTMLLIElement>(null);

  useEffect(() => {
    const focused = document.activeElement;
    if (row.current?.contains(focused) || focused?.closest(KEEPS_FOCUS_SELECTOR)) return;

    row.current?.focus({ preventScroll: true });
    row.current?.scrollIntoView({ block: 'nearest' });
  }, [chosen?.id, cursor]);

  function move(by: 1 | -1) {
    const index = free.findIndex((line) => line === chosen) + by;
    if (document.activeElement?.matches('input[type=search]')) return row.current?.focus();
    if (free[index]) return onMove(cursorAt(free, index));

    if (!isPlaceholderData && (by > 0 ? hasNextPage : page > 1)) {
      setPage(page + by);
      onMove(cursorAtTop());
    }
  }

  useShortcuts({
    // The lines of another view or search stay on the screen until the new ones are in.
    ...(!isPlaceholderData && shortcutsFor(chosen, decisions)),
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    X: chosen && (() => selection.toggle(chosen)),
    J: () => move(1),
    K: () => move(-1),
  });

  return (
    <>
      <SelectAllRow selection={selection} />
      <Box component="ul" aria-label="Bank lines" sx={{ m: 0, p: 0 }}>
        {lines.map((line, index) => (
          <LineRow
            key={line.id}
            ref={line === chosen ? row : undefined}
            line={line}
            selection={selection}
            decisions={decisions}
            isChosen={line === chosen}
            onChoose={() => onMove(cursorAt(lines, index))}
          />
        ))}
      </Box>
    </>
  );
}
