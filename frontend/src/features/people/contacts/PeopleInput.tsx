import Add from '@mui/icons-material/Add';
import { Button, FormControlLabel, Radio } from '@mui/material';
import type { ComponentType } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { RecordPicker } from '../../../records/form/RecordPicker';
import { toChoices } from '../../../ui/choices';
import { FormColumns, FullWidth } from '../../../ui/form/FormSection';
import { ModeSwitch } from '../../../ui/form/ModeSwitch';
import { EntryPanel } from './inputs/EntryPanel';
import type { ContactResource } from './kind';
import { blankEntry, type PeopleField, type PersonEntry } from './people';

interface PeopleInputProps {
  field: PeopleField;
  /** One of the people, capitalised: 'Landlord'. */
  role: string;
  resource: ContactResource;
  newPersonInputs: ComponentType<{ prefix: string }>;
  /** Inputs about the person's link to the record, shown at the foot of every entry. */
  linkInputs?: ComponentType<{ prefix: string }>;
}

type Values = Record<string, PersonEntry[]>;

const MODES = toChoices(['existing', 'new']);

/** One or more people, each existing or new, of whom exactly one is the main one. */
export function PeopleInput(props: PeopleInputProps) {
  const { field, role, resource, newPersonInputs: NewPerson, linkInputs: LinkInputs } = props;
  const { source, idKey } = field;
  const { setValue, getValues } = useFormContext<Values>();
  const { fields, append, remove } = useFieldArray<Values>({ name: source });
  const entries = useWatch<Values, string>({ name: source });

  function makeMain(chosen: number) {
    getValues(source).forEach((_, index) =>
      setValue(`${source}.${index}.isMain`, index === chosen),
    );
  }

  function removeEntry(index: number) {
    if (entries[index]?.isMain) makeMain(0);
    remove(index);
  }

  return (
    <>
      {fields.map(({ id }, index) => {
        const prefix = `${source}.${index}.`;

        return (
          <EntryPanel
            key={id}
            name={`${role} ${index + 1}`}
            onRemove={index > 0 ? () => removeEntry(index) : undefined}
            controls={
              <>
                <ModeSwitch source={`${prefix}mode`} label="Existing or new" modes={MODES} />
                <FormControlLabel
                  label={`Main ${role}`}
                  control={<Radio size="small" name={`main-${source}`} />}
                  checked={entries[index]?.isMain ?? false}
                  onChange={() => makeMain(index)}
                  sx={{ ml: { sm: 'auto' }, mr: { xs: 'auto', sm: 0 } }}
                />
              </>
            }
          >
            {entries[index]?.mode === 'new' ? (
              <FormColumns>
                <NewPerson prefix={prefix} />
              </FormColumns>
            ) : (
              <RecordPicker
                source={prefix + idKey}
                label={role}
                required
                resource={resource}
                picker={{ noMatch: `No ${resource} found. Choose New to add one.` }}
              />
            )}
            {LinkInputs && <LinkInputs prefix={prefix} />}
          </EntryPanel>
        );
      })}
      <FullWidth>
        <Button
          startIcon={<Add />}
          onClick={() => append(blankEntry(false), { shouldFocus: false })}
        >
          Add {role}
        </Button>
      </FullWidth>
    </>
  );
}
