import { formatDay, type Day } from '#common/calendar';
import { formatMonth } from '#common/months';
import { MISSING } from '../monthly/xero-files.js';
import type { AccountantFileSummary } from './summary.js';

interface Contents extends AccountantFileSummary {
  today: Day;
  /** The paths of the files for Xero, in the order of import. */
  xeroFiles: string[];
  /** Why each document that is not in the archive was left out. */
  leftOut: string[];
}

const listed = (items: string[]) => items.map((item) => `  - ${item}`).join('\n');

const FOLDERS = `reports         The month's statements and reports
xero            The month's invoices, bills and manual journals, for Xero's imports
bill-documents  The documents of those bills, named after each bill's number`;

const CLEARING = `Xero takes no manual journal to a bank account, or to its own Accounts Receivable or
Accounts Payable. So the codes for Bank, Receivable and Payable must be those of three
ordinary clearing accounts: two current assets and a current liability.`;

const AFTERWARDS = `The invoices, bills and journals together hold every entry of the month, once. So:
  - Code every line of Xero's bank feed to the Bank clearing account. Do not match a line to
    an invoice or a bill, or code it to a cost: the journals hold those already. What stays in
    that account is cash, and what the bank had not yet cleared.
  - What tenants owe is Accounts Receivable plus its clearing account, and what you owe is
    Accounts Payable plus its own. To show an invoice or a bill as paid, pay it from that
    clearing account.
  - Leave out the journals of opening balances, and of deposits already held or lodged, if
    Xero has those amounts already.`;

function missingCodes({ uncoded_accounts, lacks_tax_type, xeroFiles }: Contents) {
  const missing = [
    ...uncoded_accounts.map(({ name }) => `the account code for ${name}`),
    ...(lacks_tax_type && xeroFiles.length > 0 ? ['the tax type'] : []),
  ];
  return (
    missing.length > 0 &&
    `NOT READY FOR XERO. The files say ${MISSING} in place of:\n${listed(missing)}
Enter these in Roomledger and download again, or replace them in the files.`
  );
}

function importSteps({ xeroFiles }: Contents) {
  if (xeroFiles.length === 0) return ['This month has nothing to import into Xero.'];

  const steps = xeroFiles.map((path, index) => `  ${index + 1}. ${path}`).join('\n');
  return [
    CLEARING,
    `Import each file once, in this order, as sales invoices, bills and manual journals.
Then approve the drafts. A negative invoice or bill is a credit note.\n${steps}`,
    AFTERWARDS,
  ];
}

export function readmeOf(contents: Contents): string {
  const { month, today, is_closed, leftOut } = contents;
  const paragraphs = [
    `The books for ${formatMonth(month)}, from Roomledger on ${formatDay(today)}. Amounts are in SGD.`,
    is_closed
      ? 'The month is closed. Later corrections will be in the files of later months.'
      : 'THE MONTH IS NOT CLOSED, so its figures can still change. Close it before you import it.',
    missingCodes(contents),
    FOLDERS,
    leftOut.length > 0 && `These documents were left out:\n${listed(leftOut)}`,
    ...importSteps(contents),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`.replaceAll('\n', '\r\n');
}
