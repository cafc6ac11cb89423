import { isDeepStrictEqual } from 'node:util';
import { fieldsOf } from '../../records/fields/field.js';
import { storedValues } from '../../records/fields/index.js';
import type { Step } from '../../eventing/reading/record-reader.js';
import type { LoadedRecord } from '../../records/record-type.js';

/** A value in the form that a correction takes. */
export interface Input {
  label: string;
  value: unknown;
}

/** The values, by field, with which a correction would give a record this state. */
export function inputsOf({ type, state }: LoadedRecord): Map<string, Input> {
  const values = storedValues(type.fields, state) as Record<string, unknown>;
  const inputs = new Map<string, Input>();

  for (const [field, { label, kind, fixed }] of fieldsOf(type.fields)) {
    const isPlain = kind !== 'secret' && kind !== 'object' && kind !== 'list';
    if (isPlain && !fixed) inputs.set(field, { label, value: values[field] });
  }
  for (const [field, summary] of Object.entries(type.historyFields ?? {})) {
    if (summary.input) inputs.set(field, { label: summary.label, value: summary.input(state) });
  }
  return inputs;
}

/** The inputs that an event changed, as they were before it. */
export function replacedBy({ before, after }: Step): Map<string, Input> {
  const later = inputsOf(after);
  const earlier = before ? [...inputsOf(before)] : [];
  return new Map(earlier.filter(([field, input]) => !isDeepStrictEqual(input, later.get(field))));
}

/** An edit changes only fields that a user can enter, so a correction can revert it. */
export function isEdit(step: Step): boolean {
  if (step.after.type.nonRevertible?.includes(step.event.type)) return false;

  const inputs = inputsOf(step.after);
  const holdsOnlyInputs = Object.keys(step.event.data).every((field) => inputs.has(field));
  return holdsOnlyInputs && replacedBy(step).size > 0;
}
