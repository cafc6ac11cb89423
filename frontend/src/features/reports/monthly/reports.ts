import type { ReportName } from '../../../../../common/reports';
import { billed, collected } from './billing-reports';
import { journal, trialBalance, xeroInvoices } from './ledger-reports';
import { occupancy, propertyMargin } from './property-reports';
import type { Report } from './report';
import { agedArrears, depositsHeld, rentRoll } from './tenancy-reports';

export const REPORTS: Record<ReportName, Report> = {
  'rent-roll': rentRoll,
  'aged-arrears': agedArrears,
  'deposits-held': depositsHeld,
  billed,
  collected,
  occupancy,
  'property-margin': propertyMargin,
  journal,
  'trial-balance': trialBalance,
  'xero-invoices': xeroInvoices,
};

export const isReportName = (name: string): name is ReportName => Object.hasOwn(REPORTS, name);
