import { VIEW_FIELDS } from '../../api/generated/view-fields';
import type { RecordLink } from '../../api/generated/types';
import type { FieldInfo, ResourceName } from '../../api/metadata';
import type { Values } from '../../api/own-changes';
import type { Column, TableLayout } from '../../ui/table/table';
import { shownFieldsOf } from '../fields/generic-fields';
import { fieldColumn } from '../fields/view-fields';
import { LinkedName } from '../links/LinkedName';
import { numberOf, resourceOf } from '../registry/registry';

const MAX_FIELD_COLUMNS = 5;

/** The fields that the generic table has a column for. */
export function listedFieldsOf(resource: ResourceName): [string, FieldInfo][] {
  const { status }: Partial<Record<string, FieldInfo>> = VIEW_FIELDS[resource];
  const fields = shownFieldsOf(resource).filter(([, { multiline }]) => !multiline);
  const listed = fields.slice(0, MAX_FIELD_COLUMNS);
  return status ? [...listed, ['status', status]] : listed;
}

/** A reference is shown by the link that the default view has for it, which takes no request. */
function linkColumn(source: string, { label }: FieldInfo): Column<Values> {
  const key = source.replace(/_id$/, '');
  const render = (row: Values) => {
    const link = row[key] as RecordLink | null | undefined;
    return link && <LinkedName link={link} />;
  };
  return { label, render };
}

export function genericTable(resource: ResourceName): TableLayout<Values> {
  const titleOf = (row: Values) => numberOf(resource, row) ?? resourceOf(resource).singular;
  const columns = listedFieldsOf(resource).map(([source, field]) =>
    field.reference ? linkColumn(source, field) : fieldColumn(resource, source, field),
  );
  return {
    columns: [{ label: 'Number', primary: true, nowrap: true, render: titleOf }, ...columns],
    summary: (row) => ({ title: titleOf(row), details: columns.map(({ render }) => render(row)) }),
  };
}
