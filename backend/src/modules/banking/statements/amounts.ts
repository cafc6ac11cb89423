import { sumOf, toCents, type Cents } from '../../../../../common/money.js';
import {
  CellError,
  hasNoValue,
  numberReader,
  quoted,
  type Cell,
  type Row,
  type Table,
} from '../../../platform/index.js';
import { tryReading, type Columns, type Header } from './columns.js';
import { isSgd } from './currencies.js';
import { amountHeaders, type Layout } from './layout.js';
import type { Questions } from './questions.js';
import { directionOf, wordOf } from './words.js';

export const BOTH_AMOUNTS_QUESTION = 'both amounts';

const LARGEST_AMOUNT = 9_999_999.99;

const REVERSAL = /revers|\brev\b|rvsl|return/i;

/** CR or DR says which way the money went, in whichever column it stands. */
const isMarked = (cell: Cell) => /cr|d[rb]/i.test(String(cell));

/** Wise gives an amount, a currency and a fee for each end of a transfer. */
const endOf = (header: string) => /^(source|target)/i.exec(header)?.[0].toLowerCase();

/** A cell that stops the import. */
export class WrongCell extends Error {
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
    throw error instanceof CellError ? new WrongCell(column, error.message) : error;
  }
}

/** Both are negative for money out. A fee that the amount includes is not given again. */
export interface Movement {
  amount: Cents;
  fee: Cents;
}

/** Reads how much money a row moved, and which way. */
export class AmountReader {
  private readonly readNumber: ReturnType<typeof numberReader>;
  private readonly signs = new Map<string, number>();

  constructor(
    private readonly table: Table,
    private readonly layout: Layout,
    private readonly columns: Columns,
    private readonly questions: Questions,
  ) {
    const headers = [...amountHeaders(layout), ...(layout.fee ?? [])];
    this.readNumber = numberReader(headers.flatMap((header) => columns.filled(header)));
  }

  /** Nothing, for a row that its direction leaves out. */
  read(row: Row): Movement | undefined {
    const { header, way } = this.placeOf(row);
    if (way === 'leave_out') return undefined;

    const applies = (other: string) =>
      !endOf(other) || (endOf(header) ?? endOf(other)) === endOf(other);
    const { debit, credit } = this.layout;
    const amount =
      way === 'difference'
        ? this.signed(row, credit ?? '', 'in') + this.signed(row, debit ?? '', 'out')
        : this.signed(row, header, way);
    const fees = (this.layout.fee ?? []).filter(applies);
    const fee = sumOf(fees, (column) => this.feeIn(row, column, header, amount));
    if (fee !== 0 && this.layout.amount && hasNoValue(this.columns.cell(row, header))) {
      throw new WrongCell(header, 'This row has a fee but no amount');
    }

    if (amount !== 0 || fee !== 0) this.checkCurrency(row, this.layout.currency?.filter(applies));
    return { amount, fee };
  }

  /** The amount as it is written, without its sign. */
  sizeOf(row: Row): Cents {
    const sizes = amountHeaders(this.layout).map((header) => Math.abs(this.peek(row, header)));
    return toCents(Math.max(...sizes));
  }

  private peek(row: Row, header: Header): number {
    return tryReading(() => this.readNumber(this.columns.cell(row, header))) ?? 0;
  }

  private centsIn(row: Row, header: Header): Cents {
    const dollars = readCell(header, () => this.readNumber(this.columns.cell(row, header))) ?? 0;
    if (Math.abs(dollars) > LARGEST_AMOUNT)
      throw new WrongCell(header, `${dollars} is too large an amount`);
    if (toCents(dollars) / 100 !== dollars)
      throw new WrongCell(header, `${dollars} has more than 2 decimals`);
    return toCents(dollars);
  }

  /** The column of the row's amount, and which way a positive amount there goes. */
  private placeOf(row: Row): { header: string; way?: string } {
    const { debit, credit, amount, direction } = this.layout;
    const filled = amountHeaders(this.layout).filter((header) => this.centsIn(row, header) !== 0);
    const [header = amount ?? ''] = filled;
    if (filled.length === 0) return { header };
    if (amount) return { header, way: direction ? this.wayOf(row, direction) : undefined };

    if (filled.length > 1) {
      if (!direction) return { header, way: this.wayOfBoth(row) };
      const way = this.wayOf(row, direction);
      return { header: (way === 'out' ? debit : credit) ?? '', way };
    }

    const [way, said] = [header === debit ? 'out' : 'in', this.columns.cell(row, direction)];
    if ((directionOf(said) ?? way) !== way && this.peek(row, header) > 0 && !hasNoValue(said)) {
      throw new WrongCell(
        direction,
        `This says ${quoted(said)}, but the amount is under ${header}`,
      );
    }
    return { header, way };
  }

  /** Some banks put their charge beside a credit, but so does a comma that has split one amount. */
  private wayOfBoth(row: Row): string {
    this.questions.ask({
      key: BOTH_AMOUNTS_QUESTION,
      text: `Row ${row.number} has both money in and money out. If that is a mistake, correct the file. Is it right?`,
      options: { difference: 'Yes, import the difference' },
      isProvable: true,
    });
    return 'difference';
  }

  private wayOf(row: Row, header: string): string {
    const cell = this.columns.cell(row, header);
    if (cell === '') throw new WrongCell(header, 'This row has an amount but no DR or CR');

    const answer =
      directionOf(cell) ??
      this.questions.ask({
        key: `${header}: ${wordOf(cell)}`,
        text: `Which way did the money go where ${header} says ${quoted(cell)}, as in row ${row.number}?`,
        options: { in: 'Money in', out: 'Money out', leave_out: 'Leave these rows out' },
      });
    return answer ?? 'leave_out';
  }

  private signed(row: Row, header: string, way: string | undefined): Cents {
    const cents = this.centsIn(row, header);
    if (cents === 0) return 0;

    if (isMarked(this.columns.cell(row, header)) || way === 'in') return cents;
    const sign = this.signs.get(header) ?? (way ? this.signOfOut(header) : this.signOfBare(header));
    this.signs.set(header, sign);
    return sign * cents;
  }

  /** Among money out, a minus marks a reversal at some banks, and every withdrawal at others. */
  private signOfOut(header: string): number {
    const { amount, direction } = this.layout;
    const rows = this.table.rows.filter(
      (row) =>
        !isMarked(this.columns.cell(row, header)) &&
        (header !== amount || directionOf(this.columns.cell(row, direction)) !== 'in'),
    );
    const negative = rows.filter((row) => this.peek(row, header) < 0);
    const positive = rows.filter((row) => this.peek(row, header) > 0);
    if (!negative[0]) return -1;

    const areReversals = negative.every(({ cells }) => REVERSAL.test(cells.join(' ')));
    const isPlain = positive.length > (areReversals ? 0 : negative.length);
    const answer = this.questions.ask({
      key: `${header}: negative`,
      text: `What is a negative amount under ${header}, as in row ${negative[0].number}?`,
      options: { in: 'A reversal: money in', out: 'Money out, and a positive one is a reversal' },
      isProvable: true,
      presumed: isPlain ? 'in' : positive.length === 0 && !areReversals ? 'out' : undefined,
    });
    return answer === 'out' ? 1 : -1;
  }

  /** Where only money in is marked, with CR, the amounts that have no mark may be money out. */
  private signOfBare(header: string): number {
    const hasCredits = this.columns.filled(header).some((cell) => /cr/i.test(String(cell)));
    if (!hasCredits || this.table.rows.some((row) => this.peek(row, header) < 0)) return 1;

    const answer = this.questions.ask({
      key: `${header}: unmarked`,
      text: `Some amounts under ${header} say CR. What are the others?`,
      options: { out: 'Money out', in: 'Money in' },
      isProvable: true,
    });
    return answer === 'out' ? -1 : 1;
  }

  private feeIn(row: Row, column: string, amountHeader: string, amount: Cents): Cents {
    const fee = this.signed(row, column, 'out');
    if (fee === 0) return 0;

    // "After fees" is what the payee got, so only the payer's account has also lost the fee.
    if (/after.?fee/i.test(amountHeader)) return amount <= 0 ? fee : 0;

    const isRevolut = this.table.headers.some((header) =>
      /started.?date|date.?started/i.test(header),
    );
    const isGross = /gross/i.test(amountHeader) || (isRevolut && /^amount$/i.test(amountHeader));
    const answer = this.questions.ask({
      key: `${column}: charged`,
      text: `Is the fee under ${column} part of the amount, as in row ${row.number}?`,
      options: { on_top: 'No, it is charged on top', included: 'Yes, the amount includes it' },
      isProvable: true,
      presumed: isGross ? 'on_top' : /\bnet\b/i.test(amountHeader) ? 'included' : undefined,
    });
    return answer === 'included' ? 0 : fee;
  }

  private checkCurrency(row: Row, headers: string[] = []): void {
    const header = headers.find((one) => !isSgd(this.columns.cell(row, one)));
    if (!header) return;

    const said = quoted(this.columns.cell(row, header));
    throw new WrongCell(header, `Only SGD can be imported, and this says ${said}`);
  }
}
