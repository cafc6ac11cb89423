import type { SvgIconComponent } from '@mui/icons-material';
import { sumOf, toCents, toDollars } from '../../../common/money';
import type { Month } from '../../../common/months';
import type { ReportName } from '../../../common/reports';
import { pathTo } from '../paths';
import type { TableLayout } from '../shared/list/table';

/** A row of a report's function in the reporting schema, numbered by its place. */
export type Row = Record<string, string | number | null> & { id: number };

/** How a report is shown. */
export interface Report {
  icon: SvgIconComponent;
  about: string;
  /** What its rows are called. */
  noun: string;
  /** What would give an empty month some rows, and the page on which that is done. */
  empty: { hint: string; page: string };
  /** `totals` has the sums of all the rows that match, under their columns' names. */
  headlines: (totals: Row) => Record<string, string>;
  table: (month: Month) => TableLayout<Row>;
}

export const textOf = (row: Row, key: string) => String(row[key] ?? '');

/** Of one column, or of several together. */
export const totalOf = (totals: Row, ...keys: string[]) =>
  toDollars(sumOf(keys, (key) => toCents(Number(totals[key]))));

/** Its path in the API. The screen shows arrears by account, where `aged-arrears` is by tenancy. */
export const routeOf = (name: ReportName) =>
  `reports/${name === 'aged-arrears' ? 'aged-arrears-by-account' : name}`;

/** The parameters by which an address can narrow a report. */
export type NarrowingName = 'account' | 'property_id' | 'age';

export function pathToReport(
  name: ReportName,
  month: Month,
  only: Partial<Record<NarrowingName, string>> = {},
) {
  return `${pathTo('reports', name)}?${new URLSearchParams({ month, ...only })}`;
}
