import AccountBalance from '@mui/icons-material/AccountBalanceOutlined';
import Insights from '@mui/icons-material/InsightsOutlined';
import type { ReportName, StatementName } from '../../../../../common/reports';
import { billed, collected } from './billing-reports';
import { landlordDeposits } from './landlord-deposits';
import { journal, trialBalance } from './ledger-reports';
import { occupancy, propertyMargin } from './property-reports';
import type { Report } from './report';
import { agedArrears, depositsHeld, rentRoll } from './tenancy-reports';
import { xeroBills, xeroInvoices, xeroJournal } from './xero-reports';

/** The reports that are one table of rows. */
export type TableName = Exclude<ReportName, StatementName>;

export const REPORTS: Record<TableName, Report> = {
  'rent-roll': rentRoll,
  'aged-arrears': agedArrears,
  'deposits-held': depositsHeld,
  billed,
  collected,
  occupancy,
  'property-margin': propertyMargin,
  'landlord-deposits': landlordDeposits,
  journal,
  'trial-balance': trialBalance,
  'xero-invoices': xeroInvoices,
  'xero-bills': xeroBills,
  'xero-journal': xeroJournal,
};

export const ABOUT: Record<ReportName, Pick<Report, 'icon' | 'description'>> = {
  ...REPORTS,
  'profit-and-loss': {
    icon: Insights,
    description: 'Income less costs for a month or a range, for the company or one property.',
  },
  'balance-sheet': {
    icon: AccountBalance,
    description: "What the company has and owes at the month's end.",
  },
};

export const isReportName = (name: string): name is ReportName => Object.hasOwn(ABOUT, name);
