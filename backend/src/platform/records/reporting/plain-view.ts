import { sql } from 'kysely';
import { storedFieldsOf, type Field } from '../fields/field.js';
import type { RecordType } from '../record-type.js';
import { visibleTo } from '../visibility.js';
import { RECORD_TIMES, type ReportingColumns, type ReportingView } from './declarations.js';

function columnOf(field: Field): ReportingColumns[string] | undefined {
  const { kind, label, choices, target, schema } = field;
  switch (kind) {
    case 'reference':
      return ['uuid', target && !target.type.restricted ? `In ${target.type.table}` : label];
    case 'text':
      return ['text', choices ? `${label}: ${choices.join(', ')}` : label];
    case 'money':
      return ['numeric(12, 2)', `${label}, in SGD`];
    case 'day':
      return ['date', label];
    case 'flag':
      return ['boolean', label];
    case 'number':
      return [schema.type === 'integer' ? 'integer' : 'numeric', label];
    default:
      return undefined;
  }
}

/**
 * A view of a record type's fields, without its lists and what is masked or sealed. The columns are in
 * the order of the fields, so once the view is released, a new field has to be declared last.
 */
export function reportingViewOf(type: RecordType, comment: string): ReportingView {
  const columns = [...storedFieldsOf(type.fields)].flatMap(([name, field]) => {
    const isPrivate = field.masked || (type.personal && !type.personal.clear.includes(name));
    const column = isPrivate ? undefined : columnOf(field);
    return column ? [[name, column] as const] : [];
  });

  return {
    name: type.table,
    comment,
    columns: {
      id: ['uuid', 'The key'],
      display_id: ['text', `Such as ${type.displayPrefix}-0001`],
      ...RECORD_TIMES,
      ...Object.fromEntries(columns),
    },
    // A getter, because what a viewer may see is known only once all record types are registered.
    get query() {
      return sql`
        select * from ${sql.table(type.table)}
        where system_deleted_at is null and ${visibleTo(type, 'viewer')}`;
    },
  };
}
