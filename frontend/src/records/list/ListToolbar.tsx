import Search from '@mui/icons-material/Search';
import { Box, OutlinedInput, Chip } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { formatDay, isDay } from '../../../../common/calendar';
import { capitalise } from '../../../../common/terms';
import type { Values } from '../../api/own-changes';
import { ChoiceSelect } from '../../ui/ChoiceSelect';
import type { ListFilter } from '../../ui/table/table';

const DEBOUNCE_MS = 250;

const useFilterValues = () => useListContext().filterValues as Values;

/** Reads and sets one filter of the list. The URL holds its value. */
export function useFilter(source: string) {
  const list = useListContext();
  const values = useFilterValues();
  const value = values[source];

  return [
    typeof value === 'string' ? value : '',
    (next: string) => list.setFilters({ ...values, [source]: next }),
  ] as const;
}

function SearchBox({ placeholder }: { placeholder: string }) {
  const [query, setQuery] = useFilter('q');
  const [text, setText] = useState(query);
  const [knownQuery, setKnownQuery] = useState(query);
  const [sent, setSent] = useState<string | null>(null);

  // Follow Clear Filters and the Back button, but ignore the URL catching up with earlier typing.
  if (query !== knownQuery) {
    setKnownQuery(query);
    setSent(null);
    if (query !== sent) setText(query);
  }

  const search = useEffectEvent(() => {
    if (text === query) return;
    setSent(text);
    setQuery(text);
  });

  useEffect(() => {
    const timer = setTimeout(() => search(), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  return (
    <OutlinedInput
      type="search"
      size="small"
      placeholder={placeholder}
      value={text}
      onChange={(event) => setText(event.target.value)}
      startAdornment={<Search fontSize="small" color="action" sx={{ mr: 1 }} />}
      inputProps={{ 'aria-label': 'Search' }}
      sx={{ flex: { xs: '1 1 100%', sm: '0 1 340px' }, mr: { sm: 'auto' } }}
    />
  );
}

interface FilterSelectProps extends ListFilter {
  /** Names a value that is not among the choices, where the value is an id. */
  unlisted?: string;
  /** Replaces setting the filter. */
  onChange?: (value: string) => void;
}

export function FilterSelect({
  source,
  label,
  all,
  choices,
  unlisted,
  onChange,
}: FilterSelectProps) {
  const [value, setValue] = useFilter(source);
  // A bookmarked filter may name a value that no record has any more.
  const isListed = value === '' || choices.some(({ id }) => id === value);

  const options = [
    { id: '', name: all },
    ...choices,
    ...(isListed ? [] : [{ id: value, name: unlisted ?? value }]),
  ];
  return (
    <ChoiceSelect
      label={label}
      value={value}
      choices={options}
      onChange={onChange ?? setValue}
      inToolbar
    />
  );
}

/** What a filter selects by, where its key does not say. */
const SUBJECTS: Partial<Record<string, string>> = {
  payment_reference: 'account',
  run_id: 'rent run',
};

/** Shows a filter that only a link can set, so that it can be seen and removed. */
export function FilterChip({ source, label }: { source: string; label: string }) {
  const isSet = Boolean(useFilterValues()[source]);
  const [, setValue] = useFilter(source);
  const clear = () => setValue('');
  return isSet && <Chip label={label} onClick={clear} onDelete={clear} sx={{ my: 'auto' }} />;
}

/** A chip for each filter by another record's id or by a day, except those that have a control of their own. */
export function LinkedFilters({ except }: { except: string[] }) {
  return Object.entries(useFilterValues()).map(([source, value]) => {
    if ((source === 'from' || source === 'to') && isDay(value) && !except.includes(source)) {
      return (
        <FilterChip
          key={source}
          source={source}
          label={`${capitalise(source)} ${formatDay(value)}`}
        />
      );
    }
    const subject = SUBJECTS[source] ?? /^(.+)_id$/.exec(source)?.[1]?.replaceAll('_', ' ');
    const count = [value].flat().filter(Boolean).length;
    if (!subject || count === 0 || except.includes(source)) return null;
    const label = count === 1 ? `One ${subject} only` : `${count} ${subject}s only`;
    return <FilterChip key={source} source={source} label={label} />;
  });
}

interface ListToolbarProps {
  placeholder: string;
  filters: ListFilter[];
  /** Filters that are not a choice. */
  children?: ReactNode;
}

export function ListToolbar({ placeholder, filters, children }: ListToolbarProps) {
  return (
    <Box
      role="search"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        gap: 1.25,
        px: { xs: 2, sm: 2.5 },
        py: 2,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <SearchBox placeholder={placeholder} />
      {filters.map((filter) => (
        <FilterSelect key={filter.source} {...filter} />
      ))}
      {children}
    </Box>
  );
}
