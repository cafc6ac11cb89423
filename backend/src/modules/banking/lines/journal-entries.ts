import { COMPANY_ID } from '#common/billing';
import type { Cents } from '#common/money';
import { monthOf } from '#common/months';
import { credit, debit, withVoid, type Entry, type Line, type Reversal } from '#modules/journal';
import { coveredBy, type BankLine, type Category, type Match, type Transfer } from './bank-line.js';

/* A line posts its bank charges, categories and transfers. Receipts and payments post the rest. */

/** Entries are stored in the clear, so a description never quotes the line's text. */
const DESCRIPTIONS = {
  bank_charge: 'Bank charge',
  bank_category: 'Categorised bank line',
  bank_transfer: 'Transfer between own accounts',
};

function entryOn({ date }: BankLine, kind: keyof typeof DESCRIPTIONS, lines: Line[]): Entry {
  return { kind, date, month: monthOf(date), description: DESCRIPTIONS[kind], lines };
}

/** The debit to the line's own bank account for a part of the line. */
const atBank = (line: BankLine, amount: Cents) => Math.sign(line.amount) * amount;

function moveBetween(line: BankLine, amount: Cents, own?: string, other?: string): Entry {
  const on = (bank_account_id?: string) => ({ property_id: COMPANY_ID, bank_account_id });
  return entryOn(line, 'bank_transfer', [
    debit('bank', atBank(line, amount), on(own)),
    credit('bank', atBank(line, amount), on(other)),
  ]);
}

function entriesOfMatch(line: BankLine, match: Match): Entry[] {
  const { charge, bank_account_id = line.adopted_by, moved_from } = match;
  const entries: Entry[] = [];

  if (charge) {
    const on = { property_id: charge.property_id, bank_account_id };
    const lines = [debit('bank_charges', charge.amount, on), credit('bank', charge.amount, on)];
    entries.push(entryOn(line, 'bank_charge', lines));
  }
  if (moved_from) {
    entries.push(moveBetween(line, coveredBy(line, match), bank_account_id, moved_from));
  }
  return entries;
}

function entriesOfCategory(line: BankLine, category: Category): Entry[] {
  const amount = atBank(line, category.amount);
  const lines = [debit('bank', amount, category), credit(category.account, amount, category)];
  return [entryOn(line, 'bank_category', lines)];
}

function entriesOfTransfer(line: BankLine, transfer: Transfer): Entry[] {
  const { amount, bank_account_id, other_account_id, paired_line_id } = transfer;
  return paired_line_id ? [] : [moveBetween(line, amount, bank_account_id, other_account_id)];
}

export function journalEntriesOf(line: BankLine): Entry[] {
  const post = <Part extends object>(
    parts: (Part & { voided?: Reversal })[],
    entriesOf: (line: BankLine, part: Part) => Entry[],
  ) => parts.flatMap((part) => withVoid(entriesOf(line, part), part.voided));

  return [
    ...post<Match>([...line.released, ...line.matches], entriesOfMatch),
    ...post<Category>([...line.undone.categories, ...line.categories], entriesOfCategory),
    ...post<Transfer>(line.undone.transfers.concat(line.transfer ?? []), entriesOfTransfer),
  ];
}
