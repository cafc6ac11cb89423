import type { ReactNode } from 'react';
import { AutocompleteInput, ReferenceInput, useGetOne, useReference } from 'react-admin';
import type { RecordOf, ResourceName } from '../../api/metadata';
import { useInputValue } from '../../ui/form/suggestions';
import type { Picker } from '../registry/definitions';
import { numberOf, resourceOf } from '../registry/registry';

const DELETED = 'The one that was chosen has been deleted. It stays unless you choose another.';

interface RecordPickerProps<Name extends ResourceName> {
  source: string;
  label: string;
  required?: boolean;
  hint?: ReactNode;
  autoFocus?: boolean;
  resource: Name;
  /** Overrides parts of the resource's own picker. */
  picker?: Partial<Picker<RecordOf<Name>>>;
}

/** Chooses one record. The server does the searching, so the list can be any size. */
export function RecordPicker<Name extends ResourceName>(props: RecordPickerProps<Name>) {
  const { source, label, required, hint, autoFocus, resource } = props;
  const definition = resourceOf(resource);
  const noun = definition.label.toLowerCase();
  const picker = {
    sortBy: 'id',
    describe: (row: RecordOf<Name>) => numberOf(resource, row) ?? row.id,
    placeholder: `Search ${noun}...`,
    noMatch: `No ${noun} found`,
    ...definition.picker,
    ...props.picker,
  };
  const id = useInputValue<string>(source) ?? '';
  // ReferenceInput makes the same query, so this costs no request.
  const chosen = useReference({ reference: resource, id, options: { enabled: id !== '' } });
  const isDeleted = id !== '' && !chosen.isFetching && !chosen.error && !chosen.referenceRecord;

  return (
    <ReferenceInput
      source={source}
      reference={resource}
      filter={picker.filter}
      sort={{ field: picker.sortBy, order: picker.order ?? 'ASC' }}
    >
      <AutocompleteInput
        label={label}
        isRequired={required}
        helperText={isDeleted ? DELETED : (hint ?? false)}
        optionText={picker.describe}
        // A refused form focuses this input, and an open list would hide the error.
        openOnFocus={false}
        noOptionsText={picker.noMatch}
        TextFieldProps={{ placeholder: picker.placeholder, autoFocus }}
      />
    </ReferenceInput>
  );
}

/** The record that is chosen in the picker at `source`, once it has loaded. */
export function usePickedRecord<Name extends ResourceName>(resource: Name, source: string) {
  const id = useInputValue<string>(source);
  return useGetOne<RecordOf<Name>>(resource, { id: id ?? '' }, { enabled: id !== null }).data;
}
