import type { Permission } from './permissions.js';

/** The reports for a month, by their names in the API. */
export const REPORT_TITLES = {
  'rent-roll': 'Rent Roll',
  'aged-arrears': 'Aged Arrears',
  'deposits-held': 'Deposits Held',
  billed: 'Billed',
  collected: 'Collected',
  occupancy: 'Occupancy',
  'property-margin': 'Property Margin',
  'landlord-deposits': 'Deposits With Landlords',
  journal: 'Journal',
  'trial-balance': 'Trial Balance',
  'profit-and-loss': 'Profit and Loss',
  'balance-sheet': 'Balance Sheet',
  'xero-invoices': 'Invoices for Xero',
  'xero-bills': 'Bills for Xero',
  'xero-journal': 'Journal for Xero',
} as const;

export type ReportName = keyof typeof REPORT_TITLES;

/** The reports that are shown and exported in sections, with subtotals. */
export const STATEMENTS = ['profit-and-loss', 'balance-sheet'] as const;
export type StatementName = (typeof STATEMENTS)[number];

export const isStatement = (name: string): name is StatementName =>
  STATEMENTS.some((one) => one === name);

/** The reports that are exported in Xero's layouts, in the order in which Xero should get them. */
export const XERO_REPORTS = ['xero-invoices', 'xero-bills', 'xero-journal'] as const;
export type XeroReportName = (typeof XERO_REPORTS)[number];

export const isXeroReport = (name: string): name is XeroReportName =>
  XERO_REPORTS.some((one) => one === name);

export const MAX_MONTHS_IN_RANGE = 24;

/** A report is about money unless it is named here. */
export const permissionForReport = (name: string): Permission =>
  name === 'occupancy' ? 'read' : 'read_finances';
