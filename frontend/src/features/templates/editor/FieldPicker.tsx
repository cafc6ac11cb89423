import { Autocomplete, TextField } from '@mui/material';
import { useState } from 'react';
import type { TemplateField } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { useInputValue } from '../../../ui/form/suggestions';
import { TwoLines } from '../../../ui/TwoLines';

/** Every word must match, in any order. */
function matching(fields: TemplateField[], { inputValue }: { inputValue: string }) {
  const words = inputValue.toLowerCase().split(/\s+/);
  return fields.filter(({ label, name }) =>
    words.every((word) => `${label} ${name}`.toLowerCase().includes(word)),
  );
}

export function FieldPicker({ onPick }: { onPick: (text: string) => void }) {
  const { data = [], isPending } = useJson<TemplateField[]>('template-fields');
  const [search, setSearch] = useState('');
  const type = useInputValue<string>('document_type') ?? '';
  const suits = ({ made_for }: TemplateField) =>
    !made_for || !type.startsWith(made_for === 'tenancy' ? 'Landlord' : 'Tenant');

  return (
    <Autocomplete
      size="small"
      autoHighlight
      options={data.filter(suits)}
      loading={isPending}
      value={null}
      inputValue={search}
      onInputChange={(_, text, reason) => setSearch(reason === 'input' ? text : '')}
      onChange={(_, field) => field && onPick(field.text)}
      filterOptions={matching}
      noOptionsText="No such field"
      renderOption={({ key, ...option }, { label, name }) => (
        <li key={key} {...option}>
          <div>
            <TwoLines below={name}>{label}</TwoLines>
          </div>
        </li>
      )}
      renderInput={(input) => (
        <TextField
          {...input}
          placeholder="Insert Field..."
          margin="none"
          slotProps={{
            ...input.slotProps,
            htmlInput: { ...input.slotProps.htmlInput, 'aria-label': 'Insert Field' },
          }}
        />
      )}
      // Enter would otherwise save the form.
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      sx={{ flex: '1 1 140px' }}
    />
  );
}
