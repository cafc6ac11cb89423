import { earlier, later } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import { isMonth, type Month } from '#common/months';
import { invoiceLine, type InvoiceLine, type LineKind } from '../records/invoice.js';
import {
  lastDayToBill,
  periodsOf,
  type AccountPeriod,
  type AccountTerms,
  type ChargeToBill,
} from './account-terms.js';
import { describeDays, prorationOf } from './descriptions.js';
import { atRate, cut, type Stretch } from './schedule.js';

/** What a charge asks for one period, or all of a one-off charge. A discount's amounts are negative. */
export interface Instalment {
  /** Invoice lines store it: the charge's id, and for a monthly one the tenancy's number and the month. */
  key: string;
  charge: ChargeToBill;
  /** The index of the first period whose invoice may take it. */
  position: number;
  stretch?: Stretch;
  due: Cents;
  covered: Cents;
}

type DueInstalment = Omit<Instalment, 'covered'>;

const ID_LENGTH = 36;

/** The periods through a month, and as far beyond it as invoices cover a monthly instalment. */
export function periodsInPlay(account: AccountTerms, through: Month = ''): AccountPeriod[] {
  const months = [...account.covered.keys()].map((key) => key.split('/')[2]).filter(isMonth);
  return periodsOf(account, months.reduce(later, through));
}

function dueInstalments(
  account: AccountTerms,
  periods: AccountPeriod[],
  charge: ChargeToBill,
): DueInstalment[] {
  const owner = account.tenancies.find(({ tenancy_id }) => tenancy_id === charge.tenancy_id);
  if (!owner || charge.isDeleted) return [];
  const { id, amount, start_date, end_date } = charge;

  if (charge.frequency === 'once') {
    const lastDay = lastDayToBill(account.tenancies.slice(account.tenancies.indexOf(owner)));
    // Utilities have been used, so they stay owed if the tenancy then turns out to have ended earlier.
    if ((lastDay ?? '') < start_date && !charge.bill_id) return [];
    if (!lastDay) return [{ key: id, charge, position: 0, due: amount }];

    const day = earlier(lastDay, start_date);
    const index = periods.findIndex(
      ({ tenancy, rent }) => tenancy.number >= owner.number && rent.last >= day,
    );
    return [{ key: id, charge, position: index < 0 ? Infinity : index, due: amount }];
  }

  return periods.flatMap(({ tenancy, rent }, position) => {
    const part = tenancy.number >= owner.number && cut(rent, start_date, end_date);
    if (!part) return [];

    const stretch = atRate(part, amount);
    const key = `${id}/${tenancy.number}/${rent.month}`;
    return { key, charge, position, stretch, due: stretch.amount };
  });
}

/** The instalments for which invoices cover more or less than is due. */
export function unsettledInstalments(
  account: AccountTerms,
  periods = periodsInPlay(account),
): Instalment[] {
  const due = account.charges.flatMap((charge) => dueInstalments(account, periods, charge));
  const dueKeys = new Set(due.map(({ key }) => key));

  const noLongerDue = [...account.covered.keys()].flatMap((key) => {
    if (dueKeys.has(key)) return [];
    const charge = account.charges.find(({ id }) => id === key.slice(0, ID_LENGTH));
    return charge ? { key, charge, position: 0, due: 0 } : [];
  });

  return [...noLongerDue, ...due]
    .map((one) => ({ ...one, covered: account.covered.get(one.key) ?? 0 }))
    .filter(({ due, covered }) => due !== covered);
}

export const isDiscount = ({ charge }: Instalment) => charge.amount < 0;

/** What is still to be billed of it. */
export const remainderOf = ({ due, covered }: Instalment): Cents => due - covered;

function kindOf(instalment: Instalment): LineKind {
  if (instalment.charge.bill_id) return 'utilities';
  return isDiscount(instalment) ? 'discount' : 'other';
}

const unsigned = (amount: Cents) => formatCents(Math.abs(amount));

/** The line for `amount` of an instalment, with the working that a tenant needs to check it. */
export function instalmentLine(instalment: Instalment, amount: Cents): InvoiceLine {
  const { key, charge, stretch, due, covered } = instalment;
  const isTakenBack = isDiscount(instalment) && amount > 0;
  const name = stretch ? `${charge.description} for ${describeDays(stretch)}` : charge.description;

  const rest = remainderOf(instalment) - amount;
  const working = [
    ...(stretch ? prorationOf(stretch) : []),
    ...(covered === 0
      ? []
      : [`${unsigned(due)} in all, and ${unsigned(covered)} was on earlier invoices`]),
    ...(rest === 0 ? [] : [`Another ${unsigned(rest)} of this discount carries forward`]),
  ];
  return {
    ...invoiceLine(kindOf(instalment), isTakenBack ? `Discount taken back: ${name}` : name, amount),
    instalment: key,
    ...(stretch && { period_start: stretch.first, period_end: stretch.last }),
    ...(working.length > 0 && { working }),
    ...charge.recharge,
  };
}
