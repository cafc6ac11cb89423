import { setImmediate } from 'node:timers/promises';
import { ApiProperty } from '@nestjs/swagger';
import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import {
  checkIsCalculated,
  quoted,
  readDay,
  type Cell,
  type DataRange,
  type Row,
} from '#platform/formats/spreadsheets';
import { AmountReader, readCell, InvalidCell, type Movement } from './amounts.js';
import { BalanceReader } from './balance-reader.js';
import type { BalanceCheck } from './balances.js';
import { Columns, hasDigit, mayBeNumber, tidyText, tryReading, type Header } from './columns.js';
import { CURRENCY_QUESTION, foreignCurrencyIn } from './currencies.js';
import { amountAndFeeHeaders, amountHeaders, headersIn, isRemarks, type Layout } from './layout.js';
import { Questions } from './questions.js';
import { statusOf, wordOf } from './vocabulary.js';

/** Rows that state a balance, and move no money. */
const BALANCE =
  /^((opening|beginning|starting|closing|ending|ledger|available) (book |ledger )?balance|balance ([bc]\/?f|\w+ forward))( as (at|of) .*| ?:)?$/i;

/** In the date column, these words begin a footer, whatever figures follow. */
const FOOTER = /^((grand |sub ?)?total|printed|generated)|^\D*balance/i;

const TIME = /[t\s]\d\d?:\d\d/i;
const TIME_WITHOUT_ZONE = /[t\s]\d\d?:\d\d[\d:.]{0,13}( ?[ap]m)?$/i;

/** The rest of `1,200.00` or of `1200,50`. */
const REST_OF_A_NUMBER = /^(\d{3}(\.\d+)?|\d\d)$/;

const describeCell = (cell: Cell) => (cell === '' ? 'is empty' : `says ${quoted(cell)}`);

export class RowError {
  @ApiProperty({ type: 'integer', description: 'As a spreadsheet shows it' }) row!: number;
  @ApiProperty() column!: string;
  @ApiProperty() message!: string;
}

export interface Transaction extends Movement {
  date: Day;
  /** The date without regard to its time zone. */
  writtenDate: Day;
  /** The transaction's own row, and the rows that continue its description. */
  rows: [Row, ...Row[]];
}

/** Reads the rows of one statement in order, since a row may continue the previous description. */
export class StatementReader {
  readonly transactions: Transaction[] = [];
  readonly errors: RowError[] = [];
  readonly rowsWithoutAmount: number[] = [];
  /** Rows that moved no money, by what their status or direction says. */
  readonly leftOut: { row: number; amount: Cents; reason: string }[] = [];
  readonly questions: Questions;
  readonly balances: BalanceReader;
  /** Columns of the description that an earlier copy of the file may have lacked. */
  readonly remarks: string[];

  private readonly columns: Columns;
  private readonly amounts: AmountReader;
  /** Status columns that mark completed rows, which makes an empty cell ambiguous. */
  private readonly completionColumns: string[];
  /** The columns that a line is made from. Balances are only used to check lines. */
  private readonly lineColumns: string[];
  private usesTwoRowsPerTransaction = false;
  private lastRow = 0;
  private expectsSecondRow = false;

  constructor(
    private readonly range: DataRange,
    private readonly layout: Layout,
  ) {
    this.columns = new Columns(range);
    this.questions = new Questions(layout.answers);
    this.amounts = new AmountReader(range, layout, this.columns, this.questions);
    this.balances = new BalanceReader(range, layout, this.columns);
    this.remarks = layout.description.filter((header) => this.holdsRemarks(header));
    this.lineColumns = headersIn({ ...layout, balance: null, opening_balance: null });
    this.completionColumns = (layout.status ?? []).filter((header) =>
      [header, ...this.columns.filled(header)].some((word) => statusOf(word) === 'import'),
    );
  }

  async read(): Promise<BalanceCheck> {
    const { date } = this.layout;
    const rows = this.range.rows.map((row) => this.unmerged(row));

    // Most transactions take two rows, as in OCBC's older layout.
    const undated = rows.filter((row) => this.columns.cell(row, date) === '').length;
    this.usesTwoRowsPerTransaction = undated > 1 && undated > rows.length / 3;

    for (const row of this.range.above) {
      this.askAboutCurrency(row);
      this.balances.addLabelled(row);
    }
    if (rows[0] && !rows[0].cells.some(hasDigit)) this.askAboutCurrency(rows[0]);

    for (const [index, row] of rows.entries()) {
      try {
        this.readRow(row);
      } catch (error) {
        if (!(error instanceof InvalidCell)) throw error;
        this.errors.push({ row: row.number, column: error.column ?? '', message: error.message });
      }
      if (index % 1000 === 999) await setImmediate();
    }
    return this.balances.check();
  }

  textOf(rows: Row[], without: string[] = []): string {
    const headers = this.layout.description.filter((header) => !without.includes(header));
    const partsOf = (row: Row) => new Set(headers.map((one) => `${this.columns.cell(row, one)}`));
    return tidyText(rows.flatMap((row) => [...partsOf(row)]).join(' '));
  }

  /** Remarks have a header that says so, a repeated header, or no header after the amounts. */
  private holdsRemarks(header: string): boolean {
    const isLast = amountHeaders(this.layout).every(
      (one) => this.columns.indexOf(one) < this.columns.indexOf(header),
    );
    const isRepeatedHeader =
      /\(\d+\)$/.test(header) || this.range.headers.includes(`${header} (2)`);
    return isRemarks(header) || isRepeatedHeader || (/^Column \d+$/.test(header) && isLast);
  }

  private readRow(row: Row): void {
    const day = String(this.columns.cell(row, this.layout.date));
    const text = this.textOf([row], this.remarks) || this.textOf([row]);
    const isTotal = day === '' && /^total\b/i.test(text);
    if (isTotal || BALANCE.test(text) || FOOTER.test(day)) return this.balances.addLabelled(row);

    for (const header of this.lineColumns) {
      readCell(header, () => checkIsCalculated(this.columns.cell(row, header)));
    }

    // With no digit for a day or an amount, a row is a note or continues a description.
    const hasAmount = this.hasAmount(row);
    if (!hasAmount && !hasDigit(day)) return day === '' ? this.addText(row) : this.endText();

    const incompleteIn = this.layout.status?.find((header) => !this.isCompleted(row, header));
    if (incompleteIn) return this.leaveOut(row, incompleteIn);

    this.checkNotShifted(row);
    const movement = this.amounts.read(row);
    if (!movement) return this.leaveOut(row, this.layout.direction);
    if (movement.amount !== 0 || movement.fee !== 0) return this.addTransaction(row, movement);
    if (day === '') return this.addText(row);

    if (!hasAmount) this.rowsWithoutAmount.push(row.number);
    const date = tryReading(() => readDay(day));
    this.balances.add(row, 0, date);
    this.endText();
  }

  private hasAmount(row: Row): boolean {
    const headers = amountAndFeeHeaders(this.layout);
    return headers.some((header) => mayBeNumber(this.columns.cell(row, header)));
  }

  /** A figure that is merged over several rows counts once. A merged date or text applies to each. */
  private unmerged(row: Row): Row {
    const { merged } = row;
    if (!merged) return row;

    const without = (indexes: number[]) => ({
      ...row,
      cells: row.cells.map((cell, index) => (indexes.includes(index) ? '' : cell)),
    });
    if (!this.hasAmount(without(merged))) return without(merged);

    const indexes = amountAndFeeHeaders(this.layout).map((header) => this.columns.indexOf(header));
    return without(merged.filter((index) => indexes.includes(index)));
  }

  /** A comma without quotation marks splits a cell, and shifts the later amounts to the right. */
  private checkNotShifted({ cells, width = 0 }: Row): void {
    const { headerWidth = Infinity } = this.range;
    if (width <= headerWidth) return;

    const texts = this.layout.description.map((header) => this.columns.indexOf(header));
    const shifted = amountHeaders(this.layout).find((header) => {
      const at = this.columns.indexOf(header);
      const isSplit = /^[^.]*\d$/.test(`${cells[at]}`) && REST_OF_A_NUMBER.test(`${cells[at + 1]}`);
      return isSplit || (cells.length > headerWidth && texts.some((index) => index < at));
    });
    if (!shifted) return;

    throw new InvalidCell(
      shifted,
      'This row has more cells than the others. Put quotation marks around any value that has a comma',
    );
  }

  private isCompleted(row: Row, header: string): boolean {
    const cell = this.columns.cell(row, header);
    const marksCompletion = this.completionColumns.includes(header);
    if (cell === '' && !(marksCompletion && this.amounts.absoluteAmount(row))) return true;

    const status =
      statusOf(cell) ??
      this.questions.ask({
        key: `${header}: ${wordOf(cell) || 'empty'}`,
        text: `Did the money move where ${header} ${describeCell(cell)}, as in row ${row.number}?`,
        options: { import: 'Yes, import these rows', leave_out: 'No, leave them out' },
      });
    return status === 'import';
  }

  private askAboutCurrency(row: Row): void {
    const currency = foreignCurrencyIn(row.cells.join(' '));
    if (!currency) return;

    this.questions.ask({
      key: CURRENCY_QUESTION,
      text: `Only SGD can be imported, and row ${row.number} names ${currency}. Are the amounts in SGD all the same?`,
      options: { sgd: 'Yes, they are in SGD' },
    });
  }

  private addTransaction(row: Row, movement: Movement): void {
    const header = this.layout.date;
    const cell = String(this.columns.cell(row, header));
    const zone = TIME_WITHOUT_ZONE.test(cell) && /\b(utc|gmt)([+-][\d:]+)?/i.exec(header ?? '');
    const date = readCell(header, () => readDay(zone ? `${cell} ${zone[0]}` : cell));
    if (!date) throw new InvalidCell(header, 'This row has an amount but no date');

    const writtenDate = (TIME.test(cell) && tryReading(() => readDay(cell.split(TIME)[0]))) || date;
    this.transactions.push({ ...movement, date, writtenDate, rows: [row] });
    this.balances.add(row, movement.amount + movement.fee, date);

    this.lastRow = row.number;
    this.expectsSecondRow = this.usesTwoRowsPerTransaction;
  }

  /** Text after an empty row is a note, unless the transaction still lacks its second row. */
  private addText(row: Row): void {
    const last = this.transactions.at(-1);
    if (!last || !(this.expectsSecondRow || row.number === this.lastRow + 1)) return;

    last.rows.push(row);
    this.balances.continueWith(row);
    this.lastRow = row.number;
    this.expectsSecondRow = false;
  }

  /** Text that follows a skipped row belongs to no transaction. */
  private endText(): void {
    this.expectsSecondRow = false;
  }

  private leaveOut(row: Row, header: Header): void {
    // This row's date may be the only one to show that the file has the month first.
    const day = this.columns.cell(row, this.layout.date);
    if (/^\d\d?\W\d\d?\W/.test(String(day))) readCell(this.layout.date, () => readDay(day));

    const reason = `${header} ${describeCell(this.columns.cell(row, header))}`;
    this.leftOut.push({ row: row.number, amount: this.amounts.absoluteAmount(row), reason });
    this.endText();
  }
}
