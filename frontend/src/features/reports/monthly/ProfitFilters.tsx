import { Autocomplete, Box, TextField } from '@mui/material';
import { useMemo, useState } from 'react';
import { useGetList } from 'react-admin';
import { useSearchParams } from 'react-router';
import { COMPANY_ID } from '../../../../../common/billing';
import { formatMonth } from '../../../../../common/months';
import type { RecordOf } from '../../../api/metadata';
import { useDebounced } from '../../../api/previews';
import { type Choice, toChoices } from '../../../ui/choices';
import { ChoiceSelect } from '../../../ui/ChoiceSelect';
import { firstMonthsFor, useFirstMonth, useMonth } from '../../../records/list/MonthPicker';

const WHOLE_COMPANY = { id: '', name: 'Whole company' };
const OVERHEADS = { id: COMPANY_ID, name: 'Overheads only' };

function SubjectPicker({ value, onChange }: { value: Choice; onChange: (id: string) => void }) {
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed.trim());
  const { data = [] } = useGetList<RecordOf<'properties'>>('properties', {
    filter: q ? { q } : {},
    sort: { field: 'property_name', order: 'ASC' },
    pagination: { page: 1, perPage: 25 },
  });
  const company = [WHOLE_COMPANY, OVERHEADS].filter(({ name }) =>
    name.toLowerCase().includes(q.toLowerCase()),
  );
  const properties = data.map(({ id, property_name, property_code }) => ({
    id,
    name: `${property_name} (${property_code})`,
  }));

  return (
    <Autocomplete
      size="small"
      disableClearable
      value={value}
      options={[...company, ...properties]}
      filterOptions={(options) => options}
      getOptionKey={({ id }) => id}
      getOptionLabel={({ name }) => name}
      isOptionEqualToValue={(one, other) => one.id === other.id}
      noOptionsText="No properties found"
      onInputChange={(_, text, reason) => setTyped(reason === 'input' ? text : '')}
      onChange={(_, { id }) => onChange(id)}
      renderInput={(input) => <TextField {...input} label="Property" />}
      sx={{ flex: { xs: '1 1 100%', sm: '0 1 300px' } }}
    />
  );
}

/** Chooses what a Profit and Loss covers. `subject` is the server's name for the current choice. */
export function ProfitFilters({ subject }: { subject: string }) {
  const [parameters, setParameters] = useSearchParams();
  const month = useMonth();
  const id = parameters.get('property_id') ?? '';
  const value = useMemo(() => ({ id, name: subject }), [id, subject]);
  const ranges = [
    { id: '', name: `${formatMonth(month)} only` },
    ...toChoices(firstMonthsFor(month), (first) => `From ${formatMonth(first)}`),
  ];

  function choose(name: string, chosen: string) {
    const all = Object.entries({ ...Object.fromEntries(parameters), [name]: chosen });
    setParameters(all.filter(([, text]) => text !== ''));
  }

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'end', gap: 1.25, mb: 2 }}>
      <SubjectPicker value={value} onChange={(chosen) => choose('property_id', chosen)} />
      <ChoiceSelect
        label="Range"
        value={useFirstMonth() ?? ''}
        choices={ranges}
        onChange={(first) => choose('from', first)}
      />
    </Box>
  );
}
