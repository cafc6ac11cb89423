import type { Day } from '#common/calendar';
import { sumOf, type Cents } from '#common/money';

/* UOB's Bulk FAST/GIRO file, version 4.8 of its specification. */

export const UOB_LIMITS = {
  account: 34,
  name: 140,
  text: 140,
  filesADay: 99,
  fastDollars: 200_000,
};

const RECORD_LENGTH = 615;
const UOB_BIC = 'UOVBSGSGXXX';
const CURRENCY = 'SGD';

/** What the hash adds for a payment, as against a collection or a payroll. */
const PAYMENT_TYPE_CODE = 20;

interface UobAccount {
  account: string;
  name: string;
}

export interface UobPayment extends UobAccount {
  bic: string;
  amount: Cents;
  id: string;
  purpose: string;
  text: string;
}

export interface UobFile {
  createdOn: Day;
  /** Counts the files of one day, from 1. */
  sequence: number;
  valueDate: Day;
  isFast: boolean;
  reference: string;
  payer: UobAccount;
  payments: UobPayment[];
}

export const isAscii = (text: string) => /^[ -~]*$/.test(text);

/** People write account numbers in groups, and banks take the digits alone. */
export const accountDigits = (number: string) => number.replace(/[ -]/g, '');

/** The last guard against a shifted or shortened field. Callers name such problems beforehand. */
function text(value: string, length: number): string {
  if (value.length > length || !isAscii(value)) {
    throw new Error(`A value does not fit a field of ${length} ASCII characters`);
  }
  return value.padEnd(length);
}

const numeric = (value: number, length: number) =>
  text(String(value).padStart(length, '0'), length);
const date = (day: Day) => day.replaceAll('-', '');

/** Fields by their first position, which counts from 1. Spaces fill the gaps. */
function record(fields: Record<number, string>): string {
  const line = Object.entries(fields).reduce(
    (start, [position, field]) => start.padEnd(Number(position) - 1) + field,
    '',
  );
  return `${text(line, RECORD_LENGTH)}\r\n`;
}

const accountField = ({ account }: UobAccount) => text(accountDigits(account), UOB_LIMITS.account);
const nameField = ({ name }: UobAccount) => text(name, UOB_LIMITS.name);

/** The sum of each character's position times its ASCII code. */
const weigh = (...fields: string[]) =>
  sumOf(
    fields.flatMap((field) => [...field].map((one, index) => (index + 1) * one.charCodeAt(0))),
    (product) => product,
  );

function hashOf({ payer, payments }: UobFile): number {
  return payments.reduce(
    (hash, payment, index) =>
      hash +
      weigh(
        text(payment.bic, 11),
        CURRENCY,
        numeric(payment.amount, 18),
        text(payment.purpose, 4),
      ) +
      ((index % 9) + 1) * (weigh(accountField(payment), nameField(payment)) + PAYMENT_TYPE_CODE),
    weigh(UOB_BIC, accountField(payer), nameField(payer)),
  );
}

function paymentRecord(payment: UobPayment): string {
  return record({
    1: '2',
    2: text(payment.bic, 11),
    13: accountField(payment),
    47: nameField(payment),
    187: CURRENCY,
    190: numeric(payment.amount, 18),
    208: text(payment.id, 35),
    278: text(payment.purpose, 4),
    282: text(payment.text, UOB_LIMITS.text),
  });
}

export function writeUobFile(file: UobFile): { name: string; content: string } {
  const { createdOn, payer, payments } = file;
  const name = `UGBI${createdOn.slice(8)}${createdOn.slice(5, 7)}${numeric(file.sequence, 2)}`;

  const header = record({
    1: '1',
    2: name,
    12: 'P',
    13: 'NORMAL',
    23: file.isFast ? 'I' : 'B',
    36: UOB_BIC,
    47: CURRENCY,
    50: accountField(payer),
    84: nameField(payer),
    224: date(createdOn),
    232: date(file.valueDate),
    380: text(file.reference, 16),
  });
  const total = sumOf(payments, (payment) => payment.amount);
  const trailer = record({
    1: '9',
    2: numeric(total, 18),
    20: numeric(payments.length, 7),
    27: numeric(hashOf(file), 16),
  });
  return { name: `${name}.txt`, content: header + payments.map(paymentRecord).join('') + trailer };
}
