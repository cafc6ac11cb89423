import { RECORD_TIMES, type ReportingColumns } from '#platform/records';

/* Columns that the reporting views of postings share. */

export const money = (comment: string) => ['numeric(12, 2)', `${comment}, in SGD`] as const;

export const oneOf = (values: readonly string[]) =>
  ['text', new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values)] as const;

export const ACCOUNTING_MONTH = ['text', 'The month in which it counts, such as 2026-03'] as const;

export function firstColumns(example: string): ReportingColumns {
  return {
    id: ['uuid', 'The key'],
    display_id: ['text', `Such as ${example}`],
    property_id: ['uuid', 'In properties'],
  };
}

export const LAST_COLUMNS: ReportingColumns = {
  voided_on: ['date', 'When it was voided. A void record keeps its amount, but counts for nothing'],
  ...RECORD_TIMES,
};
