import { isDeepStrictEqual } from 'node:util';
import { partsAccepting } from '#common/bank-parts';
import { addDays } from '#common/calendar';
import { column } from '../books.js';
import { formWith } from '../sample-files.js';

/**
 * Reconciles one bank account, knowing what each line truly is. The reconciler decides only the
 * lines that wait, so whatever the product matches wrongly by itself stays wrong.
 */
export class Reconciler {
  /** The day after the last statement. */
  private unseenFrom = '2026-01-01';

  constructor(
    private readonly admin,
    private readonly money,
    private readonly bank_account,
    /** Collects what has happened, for the test to see that everything has. */
    private readonly seen,
  ) {}

  storedLines() {
    const filter = { bank_account: this.bank_account };
    return this.admin.list('bank-lines', { filter, range: [0, 999] });
  }

  async storedAs({ description }) {
    return (await this.storedLines()).find((line) => line.description === description);
  }

  async importStatement(overlap, isNewestFirst) {
    const from = addDays(this.unseenFrom, -overlap);
    const content = this.money.statement(from, isNewestFirst);
    this.unseenFrom = this.money.today;

    const form = formWith('statement.csv', content, { bank_account: this.bank_account });
    const { matched } = await this.admin.create('bank-statements', form);
    if (matched > 0) this.seen.add('matched by itself');
  }

  /** Oldest first, so that money has come before it is returned. */
  async reconcile() {
    const open = (await this.storedLines()).filter((line) => line.unmatched > 0);

    for (const truth of this.money.lines) {
      const waiting = open.find((line) => line.description === truth.description);
      if (waiting) await this.decide(await this.admin.read(`bank-lines/${waiting.id}`), truth);
    }
  }

  /** Accepts the suggestion that is right, if there is one. */
  private async decide(line, truth) {
    const { action, entries } = await this.rightDecision(truth);
    const wanted = { action, ids: column(entries, 'id').sort(), bank_charge: truth.charge / 100 };
    const isRight = ({ entries: offered, ...option }) =>
      isDeepStrictEqual(wanted, { ...option, ids: column(offered, 'id').sort() });
    const right = line.suggestions.find(
      ({ id, options }) => options.some(isRight) && (action !== 'record' || id === truth.target.id),
    );

    const byHand = { ...truth.target, options: [{ action: 'link' }] };
    const parts = right
      ? partsAccepting(right, right.options.find(isRight))
      : partsAccepting(byHand, { ...wanted, entries });
    const { status } = await this.admin.create(`bank-lines/${line.id}/match`, { parts });

    expect(status).toBe('matched');
    this.seen.add(`${action} ${right ? 'as suggested' : 'by hand'}`);
  }

  private async rightDecision({ returns, entered }) {
    if (returns) return { action: 'return', entries: (await this.storedAs(returns)).matches };
    return { action: entered.length > 0 ? 'link' : 'record', entries: entered };
  }
}
