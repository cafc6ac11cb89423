import { formatDollars } from '#common/money';
import { guardFormula } from '#platform/formats/spreadsheets';
import { BANK_ACCOUNT_RESOURCE } from '#modules/journal';
import { accountDigits, isAscii, UOB_LIMITS } from './uob-file.js';
import type { BatchTransfer, FileProblem, Payer } from './views.js';

/* A payment file is exact or refused. No message quotes an account number. */

type Finding = [scope: FileProblem['scope'], message: string];

/** Whatever else is in the field is a note or a second number, which no bank could read. */
const ACCOUNT_NUMBER = /^(?=.*\d)[A-Za-z\d][A-Za-z\d -]*$/;

function* checkUobAccountNumber(number: string): Generator<Finding> {
  const digits = accountDigits(number);
  if (!/^\d+$/.test(digits)) {
    yield ['uob', 'The account number may have only digits, spaces and hyphens'];
  } else if (digits.length > UOB_LIMITS.account) {
    yield ['uob', `The account number has more than ${UOB_LIMITS.account} digits`];
  }
}

function* checkUobName(name: string, field: string): Generator<Finding> {
  if (!isAscii(name)) {
    yield ['uob', `Enter the ${field} in plain English letters, without accents or curly quotes`];
  }
  if (name.length > UOB_LIMITS.name) {
    yield ['uob', `The ${field} has more than ${UOB_LIMITS.name} characters`];
  }
}

/** Banks by the first four letters of their codes. These only ever refuse a code, and never supply one. */
const BANK_NAMES = {
  DBSS: /\b(dbs|posb)\b/i,
  OCBC: /\bocbc\b|overseas?.chinese/i,
  UOVB: /\buob\b|united overseas/i,
  HSBC: /\bhsbc\b/i,
  CITI: /\bciti(bank)?\b/i,
  MBBE: /\bmaybank\b/i,
  SCBL: /standard chartered/i,
};

/** A payee who moves to another bank easily keeps the old bank's code. */
function isCodeOfAnotherBank(bic: string, bank: string): boolean {
  const named = Object.entries(BANK_NAMES).filter(([, name]) => name.test(bank));
  return named.length > 0 && !named.some(([letters]) => bic.startsWith(letters));
}

function* checkBank(transfer: BatchTransfer): Generator<Finding> {
  const { banking_bank_name: bank, banking_bic: bic } = transfer;

  if (!bic && !bank) yield ['all', 'The bank and its code (BIC) are missing'];
  else if (!bic) yield ['uob', 'The bank code (BIC) is missing'];
  else if (bank && isCodeOfAnotherBank(bic, bank)) {
    yield ['all', "The bank code (BIC) is not the named bank's"];
  } else if (bic.slice(4, 6) !== 'SG') yield ['uob', 'GIRO and FAST reach only banks in Singapore'];
}

/** A CSV can keep a spreadsheet from running such a name only by changing it. */
function* checkCsvNames(transfer: BatchTransfer): Generator<Finding> {
  const names = [transfer.payee.name, transfer.banking_account_name, transfer.banking_bank_name];
  const unfit = names.find((name) => name && guardFormula(name) !== name);
  if (unfit) {
    yield ['csv', `A CSV cannot hold a name that starts with ${unfit[0]}. Take the Excel file`];
  }
}

function* checkTransfer(transfer: BatchTransfer): Generator<Finding> {
  const number = transfer.banking_account_number;
  if (!number) yield ['all', 'The account number is missing'];
  else if (ACCOUNT_NUMBER.test(number)) yield* checkUobAccountNumber(number);
  else yield ['all', 'The account number has characters that cannot be sent'];

  yield* checkBank(transfer);
  yield* checkCsvNames(transfer);
  yield* checkUobName(transfer.banking_account_name, 'account name');
  if (transfer.amount > UOB_LIMITS.fastDollars) {
    yield ['fast', `FAST takes at most ${formatDollars(UOB_LIMITS.fastDollars)}. Use GIRO`];
  }
}

function* checkPayingAccount(payer: Payer): Generator<Finding> {
  const { banking_bank_name: bank, banking_account_number: number } = payer;

  if (bank && !BANK_NAMES.UOVB.test(bank)) yield ['uob', 'It is not an account at UOB'];
  if (number) yield* checkUobAccountNumber(number);
  else yield ['uob', 'Enter its account number under Reconciliation, in Bank Accounts'];
  if (payer.banking_account_name) yield* checkUobName(payer.banking_account_name, 'account holder');
}

const NO_HOLDER: FileProblem = {
  scope: 'uob',
  message: "Enter the operator name in Settings, or the paying account's holder in Bank Accounts",
  resource: 'settings',
  id: null,
};

function about(name: string, { resource, id }: Pick<FileProblem, 'resource' | 'id'>) {
  return ([scope, text]: Finding): FileProblem => {
    return { scope, message: `${name}: ${text}`, resource, id };
  };
}

export function findProblems(payer: Payer, transfers: BatchTransfer[]): FileProblem[] {
  const account = { resource: BANK_ACCOUNT_RESOURCE, id: payer.id };

  return [
    ...transfers.flatMap((transfer) => {
      const { payee } = transfer;
      return [...checkTransfer(transfer)].map(about(`${payee.name} (${payee.contact_id})`, payee));
    }),
    ...[...checkPayingAccount(payer)].map(about('The paying account', account)),
    ...(payer.banking_account_name ? [] : [NO_HOLDER]),
  ];
}
