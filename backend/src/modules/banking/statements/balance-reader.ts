import { toCents, type Cents } from '#common/money';
import {
  numberReader,
  readDay,
  type Cell,
  type DataRange,
  type Row,
} from '#platform/formats/spreadsheets';
import { checkBalances, type BalanceCheck, type BalanceRow } from './balances.js';
import { mayBeNumber, tryReading, type Columns, type Header } from './columns.js';
import { amountHeaders, type Layout } from './layout.js';

const OPENING = /^((opening|beginning|starting) (book |ledger )?balance|balance (b\/?f|brought))/i;
const CLOSING = /^((closing|ending) (book |ledger )?balance|balance (c\/?f|carried))/i;

/** Collects the balances that a statement gives, with the money that moved between them. */
export class BalanceReader {
  /** Rows whose balance is not an amount. */
  readonly unreadableRows: number[] = [];

  private readonly balanceRows: BalanceRow[] = [];
  private readonly readNumber: ReturnType<typeof numberReader>;

  constructor(
    private readonly range: DataRange,
    private readonly layout: Layout,
    private readonly columns: Columns,
  ) {
    const figures = [...amountHeaders(layout), layout.balance];
    this.readNumber = numberReader(figures.flatMap((header) => columns.filled(header)));
  }

  check(): BalanceCheck {
    const { balance, opening_balance } = this.layout;
    const isPerPeriod = Boolean(opening_balance) || /closing/i.test(balance ?? '');
    return checkBalances(this.balanceRows, isPerPeriod);
  }

  /** A transaction of several rows may have its balance on any of those rows. */
  continueWith(row: Row): void {
    const balanceRow = this.balanceRows.at(-1);
    if (balanceRow) balanceRow.balance ??= this.balanceIn(row, this.layout.balance);
  }

  add(row: Row, amount: Cents, date = this.balanceRows.at(-1)?.date): void {
    const opening = this.balanceIn(row, this.layout.opening_balance);
    const balance = this.balanceIn(row, this.layout.balance);
    this.balanceRows.push({ row: row.number, date, amount, opening, balance });
  }

  private centsOf(cell: Cell): Cents | undefined {
    const dollars = tryReading(() => this.readNumber(cell));
    return dollars === undefined ? undefined : toCents(dollars);
  }

  private balanceIn(row: Row, header: Header): Cents | undefined {
    const cell = this.columns.cell(row, header);
    const balance = this.centsOf(cell);
    if (balance === undefined && mayBeNumber(cell)) this.unreadableRows.push(row.number);
    return balance;
  }

  /** Reads an opening or closing balance. Available and ledger balances date from the download. */
  addLabelled(row: Row): void {
    const cells = row.cells.flatMap((cell) => String(cell).split(/(?<=balance):/i));
    const isBelowHeader = row.number > this.range.headerRow;
    const own = (header: Header) => (isBelowHeader ? this.columns.cell(row, header) : '');
    const date = tryReading(() => readDay(own(this.layout.date))) ?? this.balanceRows.at(-1)?.date;

    for (const [at, cell] of cells.entries()) {
      const label = OPENING.test(cell) ? 'opening' : CLOSING.test(cell) && 'closing';
      if (!label) continue;

      const figures = [own(this.layout.balance), ...amountHeaders(this.layout).map(own)];
      const balance = [...figures, ...cells.slice(at + 1, at + 10)]
        .map((figure) => this.centsOf(figure))
        .find((cents) => cents !== undefined);
      if (balance !== undefined)
        this.balanceRows.push({ row: row.number, date, amount: 0, balance, label });
    }
  }
}
