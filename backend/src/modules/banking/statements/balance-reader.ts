import { toCents, type Cents } from '../../../../../common/money.js';
import { numberReader, readDay, type Cell, type Row, type Table } from '../../../platform/index.js';
import { checkBalances, type BalanceCheck, type Step } from './balances.js';
import { mayBeFigure, tryReading, type Columns, type Header } from './columns.js';
import { amountHeaders, type Layout } from './layout.js';

const OPENING = /^((opening|beginning|starting) (book |ledger )?balance|balance (b\/?f|brought))/i;
const CLOSING = /^((closing|ending) (book |ledger )?balance|balance (c\/?f|carried))/i;

/** Gathers the balances that a statement gives, with the money that moved between them. */
export class BalanceReader {
  /** Rows whose balance is not an amount. */
  readonly unread: number[] = [];

  private readonly steps: Step[] = [];
  private readonly readNumber: ReturnType<typeof numberReader>;

  constructor(
    private readonly table: Table,
    private readonly layout: Layout,
    private readonly columns: Columns,
  ) {
    const figures = [...amountHeaders(layout), layout.balance];
    this.readNumber = numberReader(figures.flatMap((header) => columns.filled(header)));
  }

  check(): BalanceCheck {
    const { balance, opening_balance } = this.layout;
    return checkBalances(this.steps, Boolean(opening_balance) || /closing/i.test(balance ?? ''));
  }

  /** A transfer of several rows may have its balance on any of them. */
  continueWith(row: Row): void {
    const step = this.steps.at(-1);
    if (step) step.balance ??= this.balanceIn(row, this.layout.balance);
  }

  add(row: Row, amount: Cents, date = this.steps.at(-1)?.date): void {
    const opening = this.balanceIn(row, this.layout.opening_balance);
    const balance = this.balanceIn(row, this.layout.balance);
    this.steps.push({ row: row.number, date, amount, opening, balance });
  }

  private centsOf(cell: Cell): Cents | undefined {
    const dollars = tryReading(() => this.readNumber(cell));
    return dollars === undefined ? undefined : toCents(dollars);
  }

  private balanceIn(row: Row, header: Header): Cents | undefined {
    const cell = this.columns.cell(row, header);
    const balance = this.centsOf(cell);
    if (balance === undefined && mayBeFigure(cell)) this.unread.push(row.number);
    return balance;
  }

  /** An available or a ledger balance is the one at the download, and says nothing of the lines. */
  addLabelled(row: Row): void {
    const cells = row.cells.flatMap((cell) => String(cell).split(/(?<=balance):/i));
    const isInTable = row.number > this.table.headerRow;
    const own = (header: Header) => (isInTable ? this.columns.cell(row, header) : '');
    const date = tryReading(() => readDay(own(this.layout.date))) ?? this.steps.at(-1)?.date;

    for (const [at, cell] of cells.entries()) {
      const label = OPENING.test(cell) ? 'opening' : CLOSING.test(cell) && 'closing';
      if (!label) continue;

      const figures = [own(this.layout.balance), ...amountHeaders(this.layout).map(own)];
      const balance = [...figures, ...cells.slice(at + 1, at + 10)]
        .map((figure) => this.centsOf(figure))
        .find((cents) => cents !== undefined);
      if (balance !== undefined)
        this.steps.push({ row: row.number, date, amount: 0, balance, label });
    }
  }
}
