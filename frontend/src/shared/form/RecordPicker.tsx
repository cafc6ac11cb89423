import { AutocompleteInput, type RaRecord, ReferenceInput, useReference } from 'react-admin';
import type { InputProps } from './inputs';
import { useTyped } from './suggestions';

const DELETED = 'The one that was chosen has been deleted. It stays unless you choose another.';

export interface PickList<Row> {
  resource: string;
  sortBy: string;
  order?: 'DESC';
  filter?: Record<string, string | string[]>;
  describe: (row: Row) => string;
  placeholder: string;
  noMatch: string;
}

export interface PickerProps extends InputProps {
  autoFocus?: boolean;
}

/** Chooses one record. The server does the searching, so the list can be any size. */
export function RecordPicker<Row extends RaRecord>(props: PickerProps & { from: PickList<Row> }) {
  const { source, label, required, hint, autoFocus, from } = props;
  const id = useTyped<string>(source) ?? '';
  // ReferenceInput asks the same, so this costs no request.
  const chosen = useReference({ reference: from.resource, id, options: { enabled: id !== '' } });
  const isDeleted = id !== '' && !chosen.isFetching && !chosen.error && !chosen.referenceRecord;

  return (
    <ReferenceInput
      source={source}
      reference={from.resource}
      filter={from.filter}
      sort={{ field: from.sortBy, order: from.order ?? 'ASC' }}
    >
      <AutocompleteInput
        label={label}
        isRequired={required}
        helperText={isDeleted ? DELETED : (hint ?? false)}
        optionText={from.describe}
        // A refused form focuses this input, and an open list would hide the error.
        openOnFocus={false}
        noOptionsText={from.noMatch}
        TextFieldProps={{ placeholder: from.placeholder, autoFocus }}
      />
    </ReferenceInput>
  );
}
