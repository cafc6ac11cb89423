import type { SvgIconComponent } from '@mui/icons-material';
import { sumOf, toCents, toDollars } from '../../../../../common/money';
import type { Month } from '../../../../../common/months';
import type { ReportName } from '../../../../../common/reports';
import { pathTo } from '../../../ui/paths';
import type { TableLayout } from '../../../ui/table/table';

/** A row of a report's function in the reporting schema. Its `id` is its index. */
export type Row = Record<string, string | number | null> & { id: number };

/** How a report is shown. */
export interface Report {
  icon: SvgIconComponent;
  description: string;
  /** What the totals may leave out. */
  note?: string;
  /** What the report's rows are called. */
  noun: string;
  /** The hint for a month with no rows, and the page that it links to. */
  empty: { hint: string; page: string };
  /** `totals` has the sums of all the rows that match, under their columns' names. */
  headlines: (totals: Row) => Record<string, string>;
  table: (month: Month) => TableLayout<Row>;
}

export const textOf = (row: Row, key: string) => String(row[key] ?? '');

/** The total of one column, or the sum of several. */
export const totalOf = (totals: Row, ...keys: string[]) =>
  toDollars(sumOf(keys, (key) => toCents(Number(totals[key]))));

/**
 * A report's API path. The screen shows arrears by account, whereas the API's `aged-arrears` is by
 * tenancy.
 */
export const routeOf = (name: ReportName) =>
  `reports/${name === 'aged-arrears' ? 'aged-arrears-by-account' : name}`;

/** The URL parameters that filter a report. */
export type UrlFilterName =
  'account' | 'account_type' | 'bank_account_id' | 'property_id' | 'overhead' | 'age';

export function pathToReport(
  name: ReportName,
  month: Month,
  only: Partial<Record<UrlFilterName | 'from', string>> = {},
) {
  return `${pathTo('reports', name)}?${new URLSearchParams({ month, ...only })}`;
}
