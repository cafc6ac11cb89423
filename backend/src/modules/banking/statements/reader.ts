import { setImmediate } from 'node:timers/promises';
import { ApiProperty } from '@nestjs/swagger';
import type { Day } from '../../../../../common/calendar.js';
import type { Cents } from '../../../../../common/money.js';
import {
  checkIsCalculated,
  quoted,
  readDay,
  type Cell,
  type Row,
  type Table,
} from '../../../platform/index.js';
import { AmountReader, readCell, WrongCell, type Movement } from './amounts.js';
import { BalanceReader } from './balance-reader.js';
import type { BalanceCheck } from './balances.js';
import { Columns, hasDigit, mayBeFigure, tidyText, tryReading, type Header } from './columns.js';
import { CURRENCY_QUESTION, foreignCurrencyIn } from './currencies.js';
import { amountHeaders, headersIn, isRemarks, type Layout } from './layout.js';
import { Questions } from './questions.js';
import { statusOf, wordOf } from './words.js';

/** Rows that state a balance, and move no money. */
const BALANCE =
  /^((opening|beginning|starting|closing|ending|ledger|available) (book |ledger )?balance|balance ([bc]\/?f|\w+ forward))( as (at|of) .*| ?:)?$/i;

/** Where the day should be, these begin a footer, whatever figures follow. */
const FOOTER = /^((grand |sub ?)?total|printed|generated)|^\D*balance/i;

const TIME = /[t\s]\d\d?:\d\d/i;
const TIME_WITHOUT_ZONE = /[t\s]\d\d?:\d\d[\d:.]{0,13}( ?[ap]m)?$/i;

/** The rest of `1,200.00` or of `1200,50`. */
const REST_OF_A_NUMBER = /^(\d{3}(\.\d+)?|\d\d)$/;

const says = (cell: Cell) => (cell === '' ? 'is empty' : `says ${quoted(cell)}`);

export class RowError {
  @ApiProperty({ type: 'integer', description: 'As a spreadsheet shows it' }) row!: number;
  @ApiProperty() column!: string;
  @ApiProperty() message!: string;
}

export interface Transfer extends Movement {
  date: Day;
  /** The date without regard to its time zone. */
  writtenDate: Day;
  /** Its own row, and those that go on with its text. */
  rows: [Row, ...Row[]];
}

/** Reads the rows of one statement in order, since a row may go on with the text of the one before. */
export class StatementReader {
  readonly transfers: Transfer[] = [];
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
  /** Status columns that say when money has moved, so that an empty cell is in doubt. */
  private readonly marksMoved: string[];
  /** The columns that make a line. A balance only checks them. */
  private readonly essential: string[];
  private isTwoRowed = false;
  private lastRow = 0;
  private awaitsText = false;

  constructor(
    private readonly table: Table,
    private readonly layout: Layout,
  ) {
    this.columns = new Columns(table);
    this.questions = new Questions(layout.answers);
    this.amounts = new AmountReader(table, layout, this.columns, this.questions);
    this.balances = new BalanceReader(table, layout, this.columns);
    this.remarks = layout.description.filter((header) => this.holdsRemarks(header));
    this.essential = headersIn({ ...layout, balance: null, opening_balance: null });
    this.marksMoved = (layout.status ?? []).filter((header) =>
      [header, ...this.columns.filled(header)].some((word) => statusOf(word) === 'import'),
    );
  }

  async read(): Promise<BalanceCheck> {
    const { date } = this.layout;
    const rows = this.table.rows.map((row) => this.unmerged(row));

    // Most transfers take two rows, as in OCBC's older layout.
    const undated = rows.filter((row) => this.columns.cell(row, date) === '').length;
    this.isTwoRowed = undated > 1 && undated > rows.length / 3;

    for (const row of this.table.above) {
      this.askAboutCurrency(row);
      this.balances.addLabelled(row);
    }
    if (rows[0] && !rows[0].cells.some(hasDigit)) this.askAboutCurrency(rows[0]);

    for (const [index, row] of rows.entries()) {
      try {
        this.readRow(row);
      } catch (error) {
        if (!(error instanceof WrongCell)) throw error;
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

  /** By its name, as either of two with one name, or as a nameless one after the amounts. */
  private holdsRemarks(header: string): boolean {
    const isLast = amountHeaders(this.layout).every(
      (one) => this.columns.indexOf(one) < this.columns.indexOf(header),
    );
    const isTwin = /\(\d+\)$/.test(header) || this.table.headers.includes(`${header} (2)`);
    return isRemarks(header) || isTwin || (/^Column \d+$/.test(header) && isLast);
  }

  private readRow(row: Row): void {
    const day = String(this.columns.cell(row, this.layout.date));
    const text = this.textOf([row], this.remarks) || this.textOf([row]);
    const isTotal = day === '' && /^total\b/i.test(text);
    if (isTotal || BALANCE.test(text) || FOOTER.test(day)) return this.balances.addLabelled(row);

    for (const header of this.essential) {
      readCell(header, () => checkIsCalculated(this.columns.cell(row, header)));
    }

    // With no digit for a day or an amount, a row is a note or more text. It is never a transfer.
    const hasFigure = this.hasFigure(row);
    if (!hasFigure && !hasDigit(day)) return day === '' ? this.addText(row) : this.endText();

    const notMoved = this.layout.status?.find((header) => !this.hasMoved(row, header));
    if (notMoved) return this.leaveOut(row, notMoved);

    this.checkNotShifted(row);
    const movement = this.amounts.read(row);
    if (!movement) return this.leaveOut(row, this.layout.direction);
    if (movement.amount !== 0 || movement.fee !== 0) return this.addTransfer(row, movement);
    if (day === '') return this.addText(row);

    if (!hasFigure) this.rowsWithoutAmount.push(row.number);
    this.balances.add(
      row,
      0,
      tryReading(() => readDay(day)),
    );
    this.endText();
  }

  private hasFigure(row: Row): boolean {
    const headers = [...amountHeaders(this.layout), ...(this.layout.fee ?? [])];
    return headers.some((header) => mayBeFigure(this.columns.cell(row, header)));
  }

  /** A figure that is merged over several rows counts once. A date or a text serves each transfer. */
  private unmerged(row: Row): Row {
    const { merged } = row;
    if (!merged) return row;

    const without = (indexes: number[]) => ({
      ...row,
      cells: row.cells.map((cell, index) => (indexes.includes(index) ? '' : cell)),
    });
    if (!this.hasFigure(without(merged))) return without(merged);

    const figures = [...amountHeaders(this.layout), ...(this.layout.fee ?? [])];
    const indexes = figures.map((header) => this.columns.indexOf(header));
    return without(merged.filter((index) => indexes.includes(index)));
  }

  /** A comma without quotation marks splits a cell, and moves the amounts after it along. */
  private checkNotShifted({ cells, width = 0 }: Row): void {
    const { headerWidth = Infinity } = this.table;
    if (width <= headerWidth) return;

    const texts = this.layout.description.map((header) => this.columns.indexOf(header));
    const shifted = amountHeaders(this.layout).find((header) => {
      const at = this.columns.indexOf(header);
      const isSplit = /^[^.]*\d$/.test(`${cells[at]}`) && REST_OF_A_NUMBER.test(`${cells[at + 1]}`);
      return isSplit || (cells.length > headerWidth && texts.some((index) => index < at));
    });
    if (!shifted) return;

    throw new WrongCell(
      shifted,
      'This row has more cells than the others. Put quotation marks around any value that has a comma',
    );
  }

  private hasMoved(row: Row, header: string): boolean {
    const cell = this.columns.cell(row, header);
    if (cell === '' && !(this.marksMoved.includes(header) && this.amounts.sizeOf(row))) return true;

    const meaning =
      statusOf(cell) ??
      this.questions.ask({
        key: `${header}: ${wordOf(cell) || 'empty'}`,
        text: `Did the money move where ${header} ${says(cell)}, as in row ${row.number}?`,
        options: { import: 'Yes, import these rows', leave_out: 'No, leave them out' },
      });
    return meaning === 'import';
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

  private addTransfer(row: Row, movement: Movement): void {
    const header = this.layout.date;
    const cell = String(this.columns.cell(row, header));
    const zone = TIME_WITHOUT_ZONE.test(cell) && /\b(utc|gmt)([+-][\d:]+)?/i.exec(header ?? '');
    const date = readCell(header, () => readDay(zone ? `${cell} ${zone[0]}` : cell));
    if (!date) throw new WrongCell(header, 'This row has an amount but no date');

    const writtenDate = (TIME.test(cell) && tryReading(() => readDay(cell.split(TIME)[0]))) || date;
    this.transfers.push({ ...movement, date, writtenDate, rows: [row] });
    this.balances.add(row, movement.amount + movement.fee, date);

    this.lastRow = row.number;
    this.awaitsText = this.isTwoRowed;
  }

  /** After an empty row it is a note, unless the transfer still lacks its second row. */
  private addText(row: Row): void {
    const last = this.transfers.at(-1);
    if (!last || !(this.awaitsText || row.number === this.lastRow + 1)) return;

    last.rows.push(row);
    this.balances.continueWith(row);
    this.lastRow = row.number;
    this.awaitsText = false;
  }

  /** The text that follows a row that is left out belongs to no transfer. */
  private endText(): void {
    this.awaitsText = false;
  }

  private leaveOut(row: Row, header: Header): void {
    // This row's date may be the only one to show that the file has the month first.
    const day = this.columns.cell(row, this.layout.date);
    if (/^\d\d?\W\d\d?\W/.test(String(day))) readCell(this.layout.date, () => readDay(day));

    const reason = `${header} ${says(this.columns.cell(row, header))}`;
    this.leftOut.push({ row: row.number, amount: this.amounts.sizeOf(row), reason });
    this.endText();
  }
}
