import type { Day } from '#common/calendar';
import { sumOf, totalsByKey, type Cents } from '#common/money';
import { credit, type Line } from '#modules/journal';

/** The part of a fund that pays one debt. The journal needs the debt's tenancy and property. */
export interface Allocation {
  debt_id: string;
  tenancy_id: string;
  property_id: string;
  amount: Cents;
}

/** An amount receivable: an invoice, an opening balance owed, or a refund of credit. */
export interface Debt {
  id: string;
  tenancy_id: string;
  property_id: string;
  due_date: Day;
  amount: Cents;
}

/** Anything that can pay debts: a receipt, a credit adjustment, a settled deposit or a write-off. */
export interface Fund {
  id: string;
  date: Day;
  amount: Cents;
  allocations: Allocation[];
  /** A write-off is not the tenant's money, so its unallocated part never becomes their credit. */
  isWriteOff?: boolean;
}

export function allocationTo({ id, tenancy_id, property_id }: Debt, amount: Cents): Allocation {
  return { debt_id: id, tenancy_id, property_id, amount };
}

export function unallocatedAmount({
  amount,
  allocations,
}: Pick<Fund, 'amount' | 'allocations'>): Cents {
  return amount - sumOf(allocations, (allocation) => allocation.amount);
}

type Owed = Pick<Debt, 'id' | 'amount'>;

/** Adds up the allocations once, and returns a function for what is outstanding on any debt. */
export function outstandingAfter(funds: Fund[]): (debt: Owed) => Cents {
  const allocations = funds.flatMap((fund) => fund.allocations);
  const paid = totalsByKey(allocations.map(({ debt_id, amount }) => [debt_id, amount]));
  return (debt) => debt.amount - (paid.get(debt.id) ?? 0);
}

export const outstandingOn = (debt: Owed, funds: Fund[]): Cents => outstandingAfter(funds)(debt);

/** Ids are ordered by time, so the item that was entered first wins a tie. */
function sortByDate<Item extends { id: string }>(
  items: Item[],
  dayOf: (item: Item) => Day,
): Item[] {
  const keyOf = (item: Item) => dayOf(item) + item.id;
  return [...items].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

/** Unallocates whatever exceeds a debt's amount: write-offs first, then the newest funds. */
function releaseExcess(debt: Debt, funds: Fund[]): void {
  const newestFirst = [...funds].reverse();
  const releaseOrder = [
    ...newestFirst.filter((fund) => fund.isWriteOff),
    ...newestFirst.filter((fund) => !fund.isWriteOff),
  ];

  let excess = -outstandingOn(debt, funds);
  for (const allocation of releaseOrder.flatMap((fund) => fund.allocations)) {
    if (excess <= 0) return;
    if (allocation.debt_id !== debt.id) continue;

    const taken = Math.min(excess, allocation.amount);
    allocation.amount -= taken;
    excess -= taken;
  }
}

function allocateToDebt(debt: Debt, outstanding: Cents, funds: Fund[]): void {
  for (const fund of funds) {
    const amount = fund.isWriteOff ? 0 : Math.min(outstanding, unallocatedAmount(fund));
    if (amount <= 0) continue;

    const existing = fund.allocations.find((allocation) => allocation.debt_id === debt.id);
    if (existing) existing.amount += amount;
    else fund.allocations.push(allocationTo(debt, amount));
    outstanding -= amount;
  }
}

/**
 * Returns each fund's allocations by fund id, such that no debt is overpaid and no money is left
 * unallocated while a debt is unpaid. Existing allocations stay, and the rest goes to the debts
 * that are due first.
 */
export function allocate(debts: Debt[], given: Fund[]): Map<string, Allocation[]> {
  const funds = sortByDate(given, (fund) => fund.date).map((fund) => ({
    ...fund,
    allocations: fund.allocations.map((allocation) => ({ ...allocation })),
  }));

  const outstanding = outstandingAfter(funds);
  const overpaid = debts.filter((debt) => outstanding(debt) < 0);
  const unpaid = debts.filter((debt) => outstanding(debt) > 0);
  for (const debt of overpaid) releaseExcess(debt, funds);
  for (const debt of sortByDate(unpaid, (one) => one.due_date)) {
    allocateToDebt(debt, outstanding(debt), funds);
  }

  return new Map(funds.map(({ id, allocations }) => [id, allocations.filter((one) => one.amount)]));
}

/** A fund's credits to accounts receivable: a line for each debt, and one for the unallocated rest. */
export function fundLines(
  fund: Pick<Fund, 'amount' | 'allocations'> & Pick<Debt, 'tenancy_id' | 'property_id'>,
): Line[] {
  return [
    ...fund.allocations.map((allocation) => credit('receivable', allocation.amount, allocation)),
    credit('receivable', unallocatedAmount(fund), fund),
  ];
}
