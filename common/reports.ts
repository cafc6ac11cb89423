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
  journal: 'Journal',
  'trial-balance': 'Trial Balance',
  'xero-invoices': 'Invoices for Xero',
} as const;

export type ReportName = keyof typeof REPORT_TITLES;

/** A report is about money unless it is named here. */
export const permissionForReport = (name: string): Permission =>
  name === 'occupancy' ? 'read' : 'read_finances';
