import { setImmediate } from 'node:timers/promises';
import type { Cents } from '#common/money';
import type { DataRange } from '#platform/formats/spreadsheets';
import { occurrenceCounter, type FileLine } from './fingerprints.js';
import type { Layout } from './layout.js';
import { StatementReader } from './reader.js';
import {
  balanceWarnings,
  farDateWarnings,
  leftOutWarnings,
  missingAmountWarnings,
} from './warnings.js';

const MAX_DESCRIPTION_LENGTH = 1000;
const MAX_REMARK_COLUMNS = 3;
const MAX_QUESTIONS = 20;

const asDescription = (text: string) =>
  [...text.slice(0, 2 * MAX_DESCRIPTION_LENGTH)].slice(0, MAX_DESCRIPTION_LENGTH).join('') ||
  'No description';

const asFeeText = (text: string) => `Fee: ${text}`.trim();

async function readWith(range: DataRange, layout: Layout) {
  const reader = new StatementReader(range, layout);
  return { reader, balances: await reader.read() };
}

/** Answers a question automatically when the balances agree with only one of its answers. */
async function readWithInferredAnswers(range: DataRange, layout: Layout) {
  let reading = await readWith(range, layout);
  let { answers } = layout;
  const { questions } = reading.reader;
  if (reading.balances.compared === 0) return reading;

  const open = [...questions.asked.values()].filter(
    (one) => one.balancesMayAnswer && !questions.answerTo(one),
  );
  for (const { key, options } of open.slice(0, 3)) {
    const agreeing = [];
    for (const value of Object.keys(options)) {
      const tried = { ...answers, [key]: value };
      const trial = await readWith(range, { ...layout, answers: tried });
      if (trial.balances.mismatches.length === 0) agreeing.push({ tried, trial });
    }
    const [only, other] = agreeing;
    if (only && !other) [answers, reading] = [only.tried, only.trial];
  }
  return reading;
}

/** A fee is a line of its own, so that the transfer keeps the amount of its invoice or bill. */
async function linesOf(reader: StatementReader, layout: Layout, bank_account: string) {
  const { remarks } = reader;
  const singly = remarks.length > 1 ? remarks.slice(0, MAX_REMARK_COLUMNS).map((one) => [one]) : [];
  const omissions = [remarks, ...singly].filter(
    (omitted) => omitted.length > 0 && omitted.length < layout.description.length,
  );
  const hasStatus = Boolean(layout.status?.length);
  const transactions = reader.transactions.toSorted((a, b) => a.date.localeCompare(b.date));
  const numberLine = occurrenceCounter();
  const lines: FileLine[] = [];

  for (const [index, { date, writtenDate, amount, fee, rows }] of transactions.entries()) {
    const add = (amount: Cents, wordings: string[]) => {
      const [description = '', ...withoutRemarks] = new Set(wordings.map(asDescription));
      const line = { bank_account, date, amount, description, withoutRemarks };
      lines.push({ row: rows[0].number, writtenDate, hasStatus, ...line, ...numberLine(line) });
    };
    const texts = [[], ...omissions].map((omitted) => reader.textOf(rows, omitted));

    if (amount !== 0) add(amount, texts);
    if (fee < 0) add(fee, texts.map(asFeeText));
    // With the payer's reference in its text, a refunded fee would be matched as rent.
    if (fee > 0) add(fee, ['Fee paid back']);
    if (index % 1000 === 999) await setImmediate();
  }
  return lines;
}

/** The statement's lines, oldest first, or what is wrong or unclear about its rows. */
export async function readLines(range: DataRange, layout: Layout, bankAccount: string) {
  const { reader, balances } = await readWithInferredAnswers(range, layout);
  const lines = await linesOf(reader, layout, bankAccount);

  const unbalanced = balanceWarnings(balances, reader.balances.unreadableRows);
  if (unbalanced.length > 0) for (const line of lines) line.doubt = 'unbalanced';

  const questions = reader.questions.forUser(layout.answers);
  const open = questions.filter(({ answer }) => answer === null).slice(0, MAX_QUESTIONS);

  return {
    lines,
    stated: unbalanced.length > 0 ? undefined : balances.stated,
    errors: reader.errors,
    questions: questions.filter((one) => one.answer !== null || open.includes(one)),
    warnings: [
      ...unbalanced,
      ...farDateWarnings(lines),
      ...leftOutWarnings(reader.leftOut),
      ...missingAmountWarnings(reader.rowsWithoutAmount),
      ...(lines.length + reader.errors.length === 0 ? ['The file has no transfers'] : []),
    ],
  };
}
