import { Box, Typography } from '@mui/material';
import { formatDollars, toCents, toDollars } from '../../../../../common/money';
import type { Month } from '../../../../../common/months';
import { REPORT_TITLES, type ReportName } from '../../../../../common/reports';
import { PageLink } from '../../../ui/links';
import { useReportPage } from './paging';
import { pathToReport } from './report';

/** One total of a report. `sign` turns a credit balance into a positive amount. */
interface Total {
  report: ReportName;
  column: string;
  account?: string;
  sign?: -1;
}

/** Two totals that look as if they should be equal, and why they need not be. */
interface Difference {
  between: [Total, Total];
  explain: (first: string, second: string, gap: string) => string;
}

const DIFFERENCES: Difference[] = [
  {
    between: [
      { report: 'rent-roll', column: 'account_balance' },
      { report: 'aged-arrears', column: 'balance' },
    ],
    explain: (roll, aged, gap) =>
      `In all, the Rent Roll's balance is ${roll} and that of Aged Arrears is ${aged}. The difference of ${gap} is the balance, owed or in credit, of accounts that had no tenancy, rent or receipt in the month, such as former tenants', which the Rent Roll leaves out.`,
  },
  {
    between: [
      { report: 'deposits-held', column: 'deposit_held' },
      { report: 'trial-balance', column: 'closing', account: 'deposits', sign: -1 },
    ],
    explain: (held, owedBack, gap) =>
      `In all, Deposits Held is ${held} and the Trial Balance's Deposits account is ${owedBack}. The difference of ${gap} is deposits that were invoiced and not yet paid.`,
  },
  {
    between: [
      { report: 'rent-roll', column: 'rent_billed' },
      { report: 'billed', column: 'billed' },
    ],
    explain: (rent, billed, gap) =>
      `In all, the Rent Roll's rent is ${rent} and Billed is ${billed}. The difference of ${gap} is deposits, utilities and other charges.`,
  },
  {
    between: [
      { report: 'property-margin', column: 'income' },
      { report: 'billed', column: 'billed' },
    ],
    explain: (income, billed, gap) =>
      `In all, Property Margin's income is ${income} and Billed is ${billed}. The difference of ${gap} is deposits, which are owed back and so are not income, less any income that was never invoiced.`,
  },
  {
    between: [
      { report: 'trial-balance', column: 'debits' },
      { report: 'journal', column: 'debit' },
    ],
    explain: (accounts, lines, gap) =>
      `In the month, the Trial Balance's debits are ${accounts} and the Journal's are ${lines}. The difference of ${gap} is transfers between your own bank accounts, which stay inside the account Bank.`,
  },
];

function useCents({ report, column, account, sign }: Total, month: Month) {
  const dollars = useReportPage(report, month, { filter: JSON.stringify({ account }) }).data
    ?.totals[column];
  return dollars === undefined ? undefined : (sign ?? 1) * toCents(dollars) || 0;
}

interface NotesProps {
  name: ReportName;
  month: Month;
}

function Note({ name, month, between, explain }: NotesProps & Difference) {
  const [first, second] = [useCents(between[0], month), useCents(between[1], month)];
  if (first === undefined || second === undefined || first === second) return null;

  const other = between[between[0].report === name ? 1 : 0].report;
  const shown = (cents: number) => formatDollars(toDollars(cents));

  return (
    <Typography role="note" variant="body2" color="textSecondary">
      {explain(shown(first), shown(second), shown(Math.abs(second - first)))}{' '}
      <PageLink to={pathToReport(other, month)} underline="always">
        Open {REPORT_TITLES[other]}
      </PageLink>
    </Typography>
  );
}

const notes = {
  display: 'grid',
  gap: 0.75,
  px: { xs: 2, sm: 2.5 },
  pb: 2,
  '&:empty': { display: 'none' },
};

/** Reconciles a whole report's totals with those of other reports, where they differ. */
export function ReportNotes({ name, month, note }: NotesProps & { note?: string }) {
  const own = DIFFERENCES.filter(({ between }) => between.some(({ report }) => report === name));

  return (
    <Box sx={notes}>
      {note && (
        <Typography role="note" variant="body2" color="textSecondary">
          {note}
        </Typography>
      )}
      {own.map((difference, place) => (
        <Note key={place} name={name} month={month} {...difference} />
      ))}
    </Box>
  );
}
