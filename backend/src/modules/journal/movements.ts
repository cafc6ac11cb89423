import { isDeepStrictEqual } from 'node:util';
import type { Provider } from '@nestjs/common';
import { ACCOUNTS } from '#common/billing';
import { toCents, toDollars } from '#common/money';
import {
  MoneyMovements,
  MOVED_BALANCES,
  type MoneyMovement,
  type UnitOfWork,
} from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import type { Tables } from '#platform/storage';
import { keepClosedMonths } from './closed-months.js';
import { journalRowsOf } from './rows.js';

/** A record's journal lines after the command, less those before. Reallocations net to zero. */
function movementsOf(work: UnitOfWork, record: LoadedRecord): MoneyMovement[] {
  const before = work.before(record);
  const reference = before ? displayIdOf(record) : null;
  const lines = [
    ...journalRowsOf(record),
    ...journalRowsOf(before).map((line) => ({ ...line, amount: -line.amount })),
  ];

  return MOVED_BALANCES.flatMap((account) => {
    const sign = ACCOUNTS[account].type === 'asset' ? 1 : -1;
    const movements = new Map<string, MoneyMovement>();

    for (const { month, description, amount } of lines.filter((one) => one.account === account)) {
      const key = `${month} ${description}`;
      const cents = toCents(movements.get(key)?.amount ?? 0) + sign * toCents(amount);
      movements.set(key, { account, reference, description, month, amount: toDollars(cents) });
    }
    return [...movements.values()].filter(({ amount }) => amount !== 0);
  });
}

/** The lines that a record has only after the command, and then those that it had only before. */
function changedLines(work: UnitOfWork, record: LoadedRecord): Tables['journal'][] {
  const [after, before] = [journalRowsOf(record), journalRowsOf(work.before(record))];
  const onlyIn = (lines: typeof after, others: typeof after) =>
    lines.filter((line) => !others.some((other) => isDeepStrictEqual(line, other)));

  return [...onlyIn(after, before), ...onlyIn(before, after)];
}

const movements: MoneyMovements = {
  keepClosedMonths,
  changesToBooks: (work) =>
    work.changed
      .flatMap((record) => changedLines(work, record))
      .map((line) => ({
        description: line.description,
        about: [line.property_id, line.tenancy_id],
        isLate: line.deferred_from !== null,
      })),
  madeBy: (work) => work.changed.flatMap((record) => movementsOf(work, record)),
};

export const journalMovements: Provider = { provide: MoneyMovements, useValue: movements };
