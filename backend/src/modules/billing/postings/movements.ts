import type { Provider } from '@nestjs/common';
import { ACCOUNTS } from '../../../../../common/billing.js';
import { toCents, toDollars } from '../../../../../common/money.js';
import {
  displayIdOf,
  MOVED_BALANCES,
  MoneyMovements,
  type Folded,
  type MoneyMovement,
  type Tables,
  type Work,
} from '../../../platform/index.js';

function journalOf(record: Folded | undefined): Tables['journal'][] {
  const journal = record?.type.parts?.find(({ table }) => table === 'journal');
  return (record && journal ? journal.rows(record) : []) as Tables['journal'][];
}

/** Its journal lines after the command, less those before. Money that only changes debts nets out. */
function movementsOf(work: Work, record: Folded): MoneyMovement[] {
  const before = work.before(record);
  const reference = before ? displayIdOf(record) : null;
  const lines = [
    ...journalOf(record),
    ...journalOf(before).map((line) => ({ ...line, amount: -line.amount })),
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

const movements: MoneyMovements = {
  madeBy: (work) => work.changed.flatMap((record) => movementsOf(work, record)),
};

export const journalMovements: Provider = { provide: MoneyMovements, useValue: movements };
