import { TextField } from '@mui/material';
import { useState } from 'react';
import { SelectInput, TextInput, useInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { ChecklistItem, Colleague } from '../../../api/generated/types';
import { RecordPicker } from '../../../records/form/RecordPicker';
import type { Maybe } from '../../../ui/format';
import { type Needs, useAssignees } from './colleagues';

export function AssigneeInput({ hint, needs = 'work' }: { hint?: string; needs?: Needs }) {
  const able = useAssignees(needs);
  // The record's assignee may have been deactivated since, and stays unless another is chosen.
  const saved = useWatch<{ assignee?: Colleague | null }, 'assignee'>({ name: 'assignee' });
  const isUnlisted = saved && !able.some(({ id }) => id === saved.id);

  return (
    <SelectInput
      source="assignee_id"
      label="Assignee"
      helperText={hint ?? false}
      choices={isUnlisted ? [...able, saved] : able}
      emptyText="Nobody"
      slotProps={{ select: { displayEmpty: true } }}
      translateChoice={false}
    />
  );
}

const KNOWN_VENDORS = { noMatch: 'No vendors found. Add them under Contacts first.' };

export function VendorInput() {
  return (
    <RecordPicker source="vendor_id" label="Vendor" resource="vendors" picker={KNOWN_VENDORS} />
  );
}

export function TimeInput() {
  return <TextInput source="scheduled_time" label="Time" helperText={false} type="time" />;
}

const linesOf = (text: string) => [
  ...new Set(text.split('\n').flatMap((line) => line.trim() || [])),
];

/**
 * A list of `{ title, done }`, typed or pasted one item to a line. An item that was saved as done
 * stays done.
 */
export function ChecklistInput() {
  const { id, field, fieldState } = useInput({ source: 'checklist' });
  const items = (field.value || []) as ChecklistItem[];
  const [saved] = useState(items);
  const [typed, setTyped] = useState<Maybe<string>>();
  // What is typed keeps its blank lines and spaces, unless the form has been given another value.
  const held = items.map(({ title }) => title).join('\n');
  const text = typed != null && linesOf(typed).join('\n') === held ? typed : held;

  function type(next: string) {
    setTyped(next);
    field.onChange(
      linesOf(next).map((title) => saved.find((item) => item.title === title) ?? { title }),
    );
  }

  return (
    <TextField
      id={id}
      name="checklist"
      label="Checklist"
      multiline
      rows={4}
      value={text}
      error={fieldState.invalid}
      helperText={fieldState.error?.message ?? 'One item to a line'}
      onChange={(event) => type(event.target.value)}
    />
  );
}
