import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { formatDay } from '../../../../common/calendar';
import { formatDollars } from '../../../../common/money';
import { termName } from '../../../../common/terms';
import { ROUTES } from '../../api/generated/routes';
import type { Views } from '../../api/generated/types';
import { VIEW_FIELDS } from '../../api/generated/view-fields';
import type { FieldInfo, RecordOf, ResourceName } from '../../api/metadata';
import type { Values } from '../../api/own-changes';
import { Amount } from '../../ui/Amount';
import { Fact, type FactProps } from '../../ui/cards/Facts';
import { toChoices } from '../../ui/choices';
import { formatInstant, formatNumber, formatYesNo } from '../../ui/format';
import type { Column, ListFilter } from '../../ui/table/table';
import { RecordLink } from '../links/RecordLink';
import { isResource, numberOf, resourceOf } from '../registry/registry';

function ReferenceLink<Name extends ResourceName>({
  resource,
  id,
}: {
  resource: Name;
  id: string;
}) {
  const { data } = useGetOne<RecordOf<Name>>(resource, { id });
  if (!data) return null;
  const { picker, singular } = resourceOf(resource);
  return (
    <RecordLink page={resource} id={id}>
      {picker?.describe(data) ?? numberOf(resource, data) ?? singular}
    </RecordLink>
  );
}

/** A value as a page shows it, or null if it is missing. */
export function renderValue(field: FieldInfo, value: unknown, formatDate = formatDay): ReactNode {
  if (typeof value === 'boolean') return formatYesNo(value);
  if (typeof value === 'number') {
    return field.kind === 'money' ? formatDollars(value) : formatNumber(value);
  }
  if (typeof value !== 'string' || value === '') return null;
  if (field.kind === 'day') return formatDate(value);
  if (field.kind === 'instant') return formatInstant(value, formatDate);
  if (field.reference) return <ReferenceLink resource={field.reference} id={value} />;
  return field.choices ? termName(value) : value;
}

export function fieldColumn<Row extends Values>(
  resource: string,
  source: string,
  field: FieldInfo,
): Column<Row> {
  const { label, kind } = field;
  return {
    label,
    sortBy: isResource(resource) && ROUTES[resource].sorts.includes(source) ? source : undefined,
    align: kind === 'money' || kind === 'number' ? 'right' : undefined,
    nowrap: kind === 'day' || kind === 'instant' || undefined,
    render: ({ [source]: value }) =>
      kind === 'money' && typeof value === 'number' ? (
        <Amount dollars={value} />
      ) : (
        renderValue(field, value)
      ),
  };
}

export function fieldFilter(source: string, { label, choices = [] }: FieldInfo): ListFilter {
  const plural = label.endsWith('s') ? label : `${label.replace(/y$/, 'ie')}s`;
  return { source, label, all: `All ${plural}`, choices: toChoices(choices) };
}

interface FieldProps<Row, Source extends keyof Row> extends Partial<FactProps> {
  /** The record, or a summary of it that has this field. */
  record: Pick<Row, Source>;
  source: Source;
}

/**
 * The facts, columns and filters of a resource, with the labels, formats and choices that the backend
 * declares. Each takes overrides, such as a `label`.
 */
export function viewFields<Name extends keyof Views>(name: Name) {
  type Row = Views[Name];
  type Source = keyof Row & string;
  const fields: Record<keyof Row, FieldInfo> = VIEW_FIELDS[name];

  function Field<Key extends Source>({ record, source, ...fact }: FieldProps<Row, Key>) {
    const formatDate = isResource(name) ? resourceOf(name).formatDate : undefined;
    const value = renderValue(fields[source], record[source], formatDate);
    return <Fact label={fields[source].label} value={value} {...fact} />;
  }

  const column = (source: Source, overrides?: Partial<Column<Row>>): Column<Row> => ({
    ...fieldColumn(name, source, fields[source]),
    ...overrides,
  });

  return {
    Field,
    column,
    /** The column of a record's number, which links to its page. */
    numberColumn: (source: Source, overrides?: Partial<Column<Row>>) =>
      column(source, { label: 'Number', primary: true, nowrap: true, ...overrides }),
    filter: (source: Source, overrides?: Partial<ListFilter>): ListFilter => ({
      ...fieldFilter(source, {
        ...fields[source],
        label: overrides?.label ?? fields[source].label,
      }),
      ...overrides,
    }),
  };
}
