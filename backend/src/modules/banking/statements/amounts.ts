import { sumOf, toCents, type Cents } from '#common/money';
import {
  CellError,
  hasNoValue,
  numberReader,
  quoted,
  type Cell,
  type DataRange,
  type Row,
} from '#platform/formats/spreadsheets';
import { tryReading, type Columns, type Header } from './columns.js';
import { isSgd } from './currencies.js';
import { amountAndFeeHeaders, amountHeaders, type Layout } from './layout.js';
import type { Questions } from './questions.js';
import { directionOf, wordOf } from './vocabulary.js';

export const BOTH_AMOUNTS_QUESTION = 'both amounts';

const MAX_AMOUNT = 9_999_999.99;

const REVERSAL = /revers|\brev\b|rvsl|return/i;

/** CR or DR in an amount gives its direction, whichever column the amount is in. */
const hasDrCrMark = (cell: Cell) => /cr|d[rb]/i.test(String(cell));

/** Wise gives an amount, a currency and a fee for each side of a transfer. */
const sideOf = (header: string) => /^(source|target)/i.exec(header)?.[0].toLowerCase();

/** A cell that cannot be read, which stops the import. */
export class InvalidCell extends Error {
  constructor(
    readonly column: Header,
    message: string,
  ) {
    super(message);
  }
}

export function readCell<Value>(column: Header, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof CellError ? new InvalidCell(column, error.message) : error;
  }
}

/** Both values are negative for money out. `fee` is zero when the amount already includes it. */
export interface Movement {
  amount: Cents;
  fee: Cents;
}

/** Reads the amount and the direction of a row. */
export class AmountReader {
  private readonly readNumber: ReturnType<typeof numberReader>;
  private readonly signs = new Map<string, number>();

  constructor(
    private readonly range: DataRange,
    private readonly layout: Layout,
    private readonly columns: Columns,
    private readonly questions: Questions,
  ) {
    const cells = amountAndFeeHeaders(layout).flatMap((header) => columns.filled(header));
    this.readNumber = numberReader(cells);
  }

  /** Returns undefined for a row that is left out because of its direction column. */
  read(row: Row): Movement | undefined {
    const { header, flow } = this.locateAmount(row);
    if (flow === 'leave_out') return undefined;

    const applies = (other: string) =>
      !sideOf(other) || (sideOf(header) ?? sideOf(other)) === sideOf(other);
    const { debit, credit } = this.layout;
    const amount =
      flow === 'difference'
        ? this.signed(row, credit ?? '', 'in') + this.signed(row, debit ?? '', 'out')
        : this.signed(row, header, flow);
    const fees = (this.layout.fee ?? []).filter(applies);
    const fee = sumOf(fees, (column) => this.feeIn(row, column, header, amount));
    if (fee !== 0 && this.layout.amount && hasNoValue(this.columns.cell(row, header))) {
      throw new InvalidCell(header, 'This row has a fee but no amount');
    }

    if (amount !== 0 || fee !== 0) this.checkCurrency(row, this.layout.currency?.filter(applies));
    return { amount, fee };
  }

  /** The amount as it is written, without its sign. */
  absoluteAmount(row: Row): Cents {
    const sizes = amountHeaders(this.layout).map((header) =>
      Math.abs(this.readOrZero(row, header)),
    );
    return toCents(Math.max(...sizes));
  }

  private readOrZero(row: Row, header: Header): number {
    return tryReading(() => this.readNumber(this.columns.cell(row, header))) ?? 0;
  }

  private centsIn(row: Row, header: Header): Cents {
    const dollars = readCell(header, () => this.readNumber(this.columns.cell(row, header))) ?? 0;
    if (Math.abs(dollars) > MAX_AMOUNT)
      throw new InvalidCell(header, `${dollars} is too large an amount`);
    if (toCents(dollars) / 100 !== dollars)
      throw new InvalidCell(header, `${dollars} has more than 2 decimals`);
    return toCents(dollars);
  }

  /** The column of the row's amount, and the direction of a positive amount in that column. */
  private locateAmount(row: Row): { header: string; flow?: string } {
    const { debit, credit, amount, direction } = this.layout;
    const filled = amountHeaders(this.layout).filter((header) => this.centsIn(row, header) !== 0);
    const [header = amount ?? ''] = filled;
    if (filled.length === 0) return { header };
    if (amount) return { header, flow: direction ? this.readDirection(row, direction) : undefined };

    if (filled.length > 1) {
      if (!direction) return { header, flow: this.askAboutBothAmounts(row) };
      const flow = this.readDirection(row, direction);
      return { header: (flow === 'out' ? debit : credit) ?? '', flow };
    }

    const [flow, stated] = [header === debit ? 'out' : 'in', this.columns.cell(row, direction)];
    const disagrees = (directionOf(stated) ?? flow) !== flow;
    if (disagrees && this.readOrZero(row, header) > 0 && !hasNoValue(stated)) {
      const message = `This says ${quoted(stated)}, but the amount is under ${header}`;
      throw new InvalidCell(direction, message);
    }
    return { header, flow };
  }

  /** A row with both amounts may be a credit with a bank charge, or one amount split at a comma. */
  private askAboutBothAmounts(row: Row): string {
    this.questions.ask({
      key: BOTH_AMOUNTS_QUESTION,
      text: `Row ${row.number} has both money in and money out. If that is a mistake, correct the file. Is it right?`,
      options: { difference: 'Yes, import the difference' },
      balancesMayAnswer: true,
    });
    return 'difference';
  }

  private readDirection(row: Row, header: string): string {
    const cell = this.columns.cell(row, header);
    if (cell === '') throw new InvalidCell(header, 'This row has an amount but no DR or CR');

    const answer =
      directionOf(cell) ??
      this.questions.ask({
        key: `${header}: ${wordOf(cell)}`,
        text: `Which way did the money go where ${header} says ${quoted(cell)}, as in row ${row.number}?`,
        options: { in: 'Money in', out: 'Money out', leave_out: 'Leave these rows out' },
      });
    return answer ?? 'leave_out';
  }

  private signed(row: Row, header: string, flow: string | undefined): Cents {
    const cents = this.centsIn(row, header);
    if (cents === 0) return 0;

    if (hasDrCrMark(this.columns.cell(row, header)) || flow === 'in') return cents;
    const sign =
      this.signs.get(header) ?? (flow ? this.signOfMoneyOut(header) : this.signOfUnmarked(header));
    this.signs.set(header, sign);
    return sign * cents;
  }

  /** In a column of money out, some banks put a minus on reversals, and others on every withdrawal. */
  private signOfMoneyOut(header: string): number {
    const { amount, direction } = this.layout;
    const rows = this.range.rows.filter(
      (row) =>
        !hasDrCrMark(this.columns.cell(row, header)) &&
        (header !== amount || directionOf(this.columns.cell(row, direction)) !== 'in'),
    );
    const negative = rows.filter((row) => this.readOrZero(row, header) < 0);
    const positive = rows.filter((row) => this.readOrZero(row, header) > 0);
    if (!negative[0]) return -1;

    const areReversals = negative.every(({ cells }) => REVERSAL.test(cells.join(' ')));
    const minusIsReversal = positive.length > (areReversals ? 0 : negative.length);
    const answer = this.questions.ask({
      key: `${header}: negative`,
      text: `What is a negative amount under ${header}, as in row ${negative[0].number}?`,
      options: { in: 'A reversal: money in', out: 'Money out, and a positive one is a reversal' },
      balancesMayAnswer: true,
      defaultAnswer: minusIsReversal
        ? 'in'
        : positive.length === 0 && !areReversals
          ? 'out'
          : undefined,
    });
    return answer === 'out' ? 1 : -1;
  }

  /** Where only money in is marked, with CR, the amounts that have no mark may be money out. */
  private signOfUnmarked(header: string): number {
    const hasCredits = this.columns.filled(header).some((cell) => /cr/i.test(String(cell)));
    if (!hasCredits || this.range.rows.some((row) => this.readOrZero(row, header) < 0)) return 1;

    const answer = this.questions.ask({
      key: `${header}: unmarked`,
      text: `Some amounts under ${header} say CR. What are the others?`,
      options: { out: 'Money out', in: 'Money in' },
      balancesMayAnswer: true,
    });
    return answer === 'out' ? -1 : 1;
  }

  private feeIn(row: Row, column: string, amountHeader: string, amount: Cents): Cents {
    const fee = this.signed(row, column, 'out');
    if (fee === 0) return 0;

    // "After fees" is what the payee got, so only the payer's account has also lost the fee.
    if (/after.?fee/i.test(amountHeader)) return amount <= 0 ? fee : 0;

    const isRevolut = this.range.headers.some((header) =>
      /started.?date|date.?started/i.test(header),
    );
    const isGross = /gross/i.test(amountHeader) || (isRevolut && /^amount$/i.test(amountHeader));
    const answer = this.questions.ask({
      key: `${column}: charged`,
      text: `Is the fee under ${column} part of the amount, as in row ${row.number}?`,
      options: { on_top: 'No, it is charged on top', included: 'Yes, the amount includes it' },
      balancesMayAnswer: true,
      defaultAnswer: isGross ? 'on_top' : /\bnet\b/i.test(amountHeader) ? 'included' : undefined,
    });
    return answer === 'included' ? 0 : fee;
  }

  private checkCurrency(row: Row, headers: string[] = []): void {
    const header = headers.find((one) => !isSgd(this.columns.cell(row, one)));
    if (!header) return;

    const stated = quoted(this.columns.cell(row, header));
    throw new InvalidCell(header, `Only SGD can be imported, and this says ${stated}`);
  }
}
