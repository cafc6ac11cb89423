import { Checkbox } from '@mui/material';
import { useState } from 'react';

/** Which of a page's rows are ticked. */
export interface Selection<Row> {
  /** The ticked rows, in the list's order. */
  rows: Row[];
  isAll: boolean;
  nameOf: (row: Row) => string;
  toggle: (row: Row) => void;
  toggleAll: () => void;
  /** Ticks these rows and no others. */
  select: (rows: Row[]) => void;
}

/** Only rows that are on screen count as ticked, and a change of `scope` clears every tick. */
export function useSelection<Row extends { id: string }>(
  shown: Row[],
  scope: string,
  nameOf: (row: Row) => string,
): Selection<Row> {
  const [state, setState] = useState({ scope, ids: [] as string[] });
  if (state.scope !== scope) setState({ scope, ids: [] });

  const rows = shown.filter(({ id }) => state.ids.includes(id));
  const isAll = rows.length === shown.length;
  const select = (next: Row[]) => setState({ scope, ids: next.map(({ id }) => id) });
  const toggle = (row: Row) =>
    select(rows.includes(row) ? rows.filter((other) => other !== row) : [...rows, row]);

  return { rows, isAll, nameOf, select, toggle, toggleAll: () => select(isAll ? [] : shown) };
}

const tickBox = {
  // Above the link that covers a phone's row.
  zIndex: 1,
  // Keeps a focused box clear of the top bar and the bar of bulk actions.
  '& input': { scrollMarginBlock: 120 },
};

export function RowCheckbox<Row>({ selection, row }: { selection: Selection<Row>; row: Row }) {
  return (
    <Checkbox
      size="small"
      checked={selection.rows.includes(row)}
      onChange={() => selection.toggle(row)}
      slotProps={{ input: { 'aria-label': `Select ${selection.nameOf(row)}` } }}
      sx={tickBox}
    />
  );
}

export const SELECT_ALL = 'Select all on this page';

export function SelectAllCheckbox<Row>({ selection }: { selection: Selection<Row> }) {
  const isMixed = selection.rows.length > 0 && !selection.isAll;
  const setMixed = (input: HTMLInputElement | null) => {
    if (input) input.indeterminate = isMixed;
  };

  return (
    <Checkbox
      size="small"
      checked={selection.isAll}
      indeterminate={isMixed}
      onChange={selection.toggleAll}
      slotProps={{ input: { 'aria-label': SELECT_ALL, ref: setMixed } }}
      sx={tickBox}
    />
  );
}
