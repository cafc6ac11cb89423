import { storedFieldsOf } from '../../records/fields/field.js';
import { storedValues } from '../../records/fields/index.js';
import type { LoadedRecord } from '../../records/record-type.js';
import type { Change, ShownValue } from './history-entry.js';

export type LabelOf = (id: string) => string;

type Described = Omit<Change, 'before' | 'after'> & { value: ShownValue };

/** A record's values as a person would read them. Secrets are never among them. */
function describe({ type, state }: LoadedRecord, labelOf: LabelOf): Described[] {
  const values = storedValues(type.fields, state) as Record<string, ShownValue>;

  const fields = [...storedFieldsOf(type.fields)].flatMap(([field, declared]): Described[] => {
    const { label, kind, choices, fixed } = declared;
    const value = values[field] ?? null;
    if (fixed || kind === 'secret' || kind === 'object' || kind === 'list') return [];
    // The record type words this field itself.
    if (type.historyFields?.[field]?.label === label) return [];
    if (choices) return [{ field, label, kind: 'text', is_option: true, value }];
    if (kind !== 'reference') return [{ field, label, kind, value }];
    return [
      { field, label, kind: 'text', value: typeof value === 'string' ? labelOf(value) : null },
    ];
  });
  const historyFields = Object.entries(type.historyFields ?? {}).map(
    ([field, summary]): Described => {
      return { field, label: summary.label, kind: 'text', value: summary.text(state, labelOf) };
    },
  );
  return [...fields, ...historyFields];
}

export function changesBetween(
  before: LoadedRecord | undefined,
  after: LoadedRecord,
  labelOf: LabelOf,
) {
  const earlier = before ? describe(before, labelOf) : [];

  return describe(after, labelOf)
    .map(({ value, ...field }, index): Change => {
      return { ...field, before: earlier[index]?.value ?? null, after: value };
    })
    .filter((change) => change.before !== change.after);
}
