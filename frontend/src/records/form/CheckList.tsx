import Search from '@mui/icons-material/Search';
import { Box, Button, Checkbox, FormHelperText, OutlinedInput, Typography } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { useDebouncedEvent, useGetList } from 'react-admin';
import { useController } from 'react-hook-form';
import { FullWidth } from '../../ui/form/FormSection';
import { formatNumber, joinNonEmpty } from '../../ui/format';
import { LoadFailure } from '../LoadFailure';

interface RowText {
  name: string;
  detail: string;
  badge?: ReactNode;
  /** The record cannot be checked; `detail` says why. */
  disabled?: boolean;
}

interface CheckListRowProps extends RowText {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

const row = {
  display: 'flex',
  alignItems: 'center',
  gap: 0.5,
  py: 0.75,
  pl: 0.5,
  pr: 1.5,
  cursor: 'pointer',
  '& + &': { borderTop: 1, borderColor: 'divider' },
  '&:hover, &:has(:checked)': { bgcolor: 'var(--sunken)' },
  '&:has(:disabled)': { cursor: 'default' },
};

function CheckListRow(props: CheckListRowProps) {
  const { name, detail, badge, disabled, checked, onChange } = props;

  return (
    <Box component="label" sx={row}>
      <Checkbox
        size="small"
        checked={checked}
        disabled={disabled}
        onChange={(_, on) => onChange(on)}
      />
      <Box component="span" sx={{ display: 'grid', flex: 1, overflowWrap: 'anywhere' }}>
        <Typography component="span" sx={{ fontWeight: 500 }}>
          {name}
        </Typography>
        <Typography component="span" variant="body2" color="textSecondary">
          {detail}
        </Typography>
      </Box>
      {badge}
    </Box>
  );
}

const MAX_SHOWN = 25;
/** As many ids as one request takes. */
const MAX_SELECTED = 200;
const DEBOUNCE_MS = 250;

interface CheckListProps<Row> {
  /** The form field that holds the checked ids. */
  source: string;
  resource: string;
  sortBy: string;
  filter?: Record<string, string>;
  describe: (row: Row) => RowText;
  /** The records that are checked when the form opens. */
  initialRows?: Row[];
  /** Offers to check every record that the search finds, and so lists more of them. */
  selectsAll?: boolean;
}

const box = { mt: 1, maxHeight: 280, overflowY: 'auto', border: 1, borderRadius: 1 };

/** Selects any number of records. The server searches, and checked records stay in the list. */
export function CheckList<Row extends { id: string }>(props: CheckListProps<Row>) {
  const { source, resource, sortBy, filter, describe, initialRows = [], selectsAll } = props;
  const perPage = selectsAll ? MAX_SELECTED : MAX_SHOWN;
  const { field, fieldState } = useController<Record<string, string[]>>({ name: source });
  const checkedIds = field.value;
  const helpId = useId();
  const [query, setQuery] = useState('');
  // An unchecked record stays until the next search, so that a mistake can be undone.
  const [kept, setKept] = useState(initialRows);

  const search = useDebouncedEvent((text: string) => {
    setQuery(text);
    setKept(kept.filter(({ id }) => checkedIds.includes(id)));
  }, DEBOUNCE_MS);

  const {
    data,
    total = 0,
    error,
    refetch,
  } = useGetList<Row>(
    resource,
    {
      filter: { ...filter, q: query },
      sort: { field: sortBy, order: 'ASC' },
      pagination: { page: 1, perPage },
    },
    { placeholderData: keepPreviousData },
  );
  const found = data ?? [];
  // The initially checked records come first, or they could be out of sight.
  const isInitial = ({ id }: Row) => initialRows.some((row) => row.id === id);
  const rows = [
    ...kept.filter((row) => !found.some(({ id }) => id === row.id)),
    ...found.filter(isInitial),
    ...found.filter((row) => !isInitial(row)),
  ];

  function setChecked(row: Row, isChecked: boolean) {
    if (!kept.some(({ id }) => id === row.id)) setKept([...kept, row]);
    field.onChange(isChecked ? [...checkedIds, row.id] : checkedIds.filter((id) => id !== row.id));
  }

  const areAllChecked = rows.length > 0 && rows.every(({ id }) => checkedIds.includes(id));
  function toggleAll() {
    setKept(rows);
    field.onChange(areAllChecked ? [] : rows.map(({ id }) => id));
  }

  function note() {
    if (!data) return `Loading ${resource}...`;
    if (query) return `No ${resource} match your search`;
    return `No ${resource} available`;
  }

  const counts = joinNonEmpty(
    ' · ',
    `${checkedIds.length} selected`,
    total > perPage ? `Showing ${perPage} of ${formatNumber(total)}. Search to find others.` : null,
  );

  return (
    <FullWidth>
      <OutlinedInput
        // The form uses this name to place the server's error.
        name={source}
        type="search"
        size="small"
        fullWidth
        autoComplete="off"
        placeholder={`Search ${resource}...`}
        onChange={(event) => void search(event.target.value)}
        // Enter would submit the whole form.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        startAdornment={<Search fontSize="small" color="action" sx={{ mr: 1 }} />}
        endAdornment={
          selectsAll && (
            <Button size="small" onClick={toggleAll} sx={{ flexShrink: 0, mr: -1 }}>
              {areAllChecked ? 'Select None' : 'Select All'}
            </Button>
          )
        }
        inputProps={{ 'aria-label': `Search ${resource}`, 'aria-describedby': helpId }}
      />
      {/* The key scrolls each new search back to its top. */}
      <Box key={query} sx={{ ...box, borderColor: fieldState.error ? 'error.main' : 'divider' }}>
        {rows.map((row) => (
          <CheckListRow
            key={row.id}
            {...describe(row)}
            checked={checkedIds.includes(row.id)}
            onChange={(isChecked) => setChecked(row, isChecked)}
          />
        ))}
        {error && <LoadFailure error={error} onRetry={refetch} />}
        {!error && found.length === 0 && (
          <Typography role="status" color="textSecondary" sx={{ p: 2, textAlign: 'center' }}>
            {note()}
          </Typography>
        )}
      </Box>
      <FormHelperText id={helpId} error={Boolean(fieldState.error)}>
        {fieldState.error?.message ?? counts}
      </FormHelperText>
    </FullWidth>
  );
}
