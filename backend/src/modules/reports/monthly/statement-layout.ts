import { COMPANY_ID, type AccountType } from '#common/billing';
import { groupBy } from '#common/group-by';
import { sumOf, toCents, toDollars } from '#common/money';
import type { Month } from '#common/months';
import type { FinancialStatement, FinancialStatementLine as Line } from './statement-view.js';

/** A row of a statement's report for one month. They come in the order of their `rank`. */
export interface Figure {
  month: Month;
  rank: number;
  account: string;
  account_name: string;
  /** The name before masking, where that differs. */
  label?: string;
  account_type: AccountType;
  bank_account_id?: string | null;
  amount: number;
  overheads?: number;
}

type Periods = FinancialStatement['periods'];

/** A line's part of a figure, in cents. */
type Part = (figure: Figure) => number;

const WHOLE: Part = ({ amount }) => toCents(amount);
const OVERHEADS: Part = ({ overheads = 0 }) => toCents(overheads);
const PROPERTIES: Part = (figure) => WHOLE(figure) - OVERHEADS(figure);

const incomeLessCosts =
  (part: Part): Part =>
  (figure) =>
    figure.account_type === 'income' ? part(figure) : -part(figure);

function linesOf(figures: Figure[], periods: Periods) {
  const amountsOf = (some: Figure[], part: Part) =>
    periods.map(({ from, month }) => {
      const within = some.filter((figure) => from <= figure.month && figure.month <= month);
      return toDollars(sumOf(within, part));
    });

  /** A heading, its accounts and their subtotal. Nothing, if it has no account. */
  function section(label: string, account_type: AccountType, overhead?: boolean): Line[] {
    const part = overhead === undefined ? WHOLE : overhead ? OVERHEADS : PROPERTIES;
    const own = figures.filter(
      (figure) => figure.account_type === account_type && (part === WHOLE || part(figure) !== 0),
    );
    const accounts = [...groupBy(own, ({ rank }) => String(rank)).values()].map((same): Line => {
      const { account, account_name = '', label: name = account_name } = same[0] ?? {};
      return {
        kind: 'account',
        label: name,
        account,
        bank_account_id: same[0]?.bank_account_id ?? undefined,
        overhead,
        amounts: amountsOf(same, part),
      };
    });
    if (accounts.length === 0) return [];

    const amounts = amountsOf(own, part);
    return [
      { kind: 'heading', label, amounts: [] },
      ...accounts,
      { kind: 'subtotal', label: `Total ${label.toLowerCase()}`, account_type, overhead, amounts },
    ];
  }

  function total(label: string, part: Part, overhead?: boolean): Line {
    return { kind: 'total', label, overhead, amounts: amountsOf(figures, part) };
  }
  return { section, total };
}

/** The properties' margin comes first, as in Property Margin, and then what the company adds. */
export function profitAndLossLines(figures: Figure[], periods: Periods, propertyId: string | null) {
  const { section, total } = linesOf(figures, periods);
  const properties = [
    ...section('Property income', 'income', false),
    ...section('Property costs', 'cost', false),
    total('Margin', incomeLessCosts(PROPERTIES), false),
  ];
  const company = [
    ...section('Company income', 'income', true),
    ...section('Overheads', 'cost', true),
  ];

  if (propertyId === null)
    return [...properties, ...company, total('Profit', incomeLessCosts(WHOLE))];
  if (propertyId !== COMPANY_ID) return properties;
  return [...company, total('Income less overheads', incomeLessCosts(OVERHEADS), true)];
}

export function balanceSheetLines(figures: Figure[], periods: Periods) {
  const { section, total } = linesOf(figures, periods);
  const claims: Part = (figure) => (figure.account_type === 'asset' ? 0 : WHOLE(figure));

  return [
    ...section('Assets', 'asset'),
    ...section('Liabilities', 'liability'),
    ...section('Equity', 'equity'),
    total('Total liabilities and equity', claims),
  ];
}
