import { sql, type RawBuilder } from 'kysely';

/* Subqueries for balances in dollars. Each is correlated with a row of the outer query. */

/** The debits less the credits of the lines that meet a condition. */
export function journalSum(condition: RawBuilder<unknown>) {
  return sql<number>`(select coalesce(sum(journal.amount), 0) from journal where ${condition})`;
}

/** The outstanding amount of the invoice or opening balance whose id is in `idColumn`. */
export function receivableOn(idColumn: string) {
  return journalSum(sql`journal.debt_id = ${sql.ref(idColumn)} and account = 'receivable'`);
}

/** The outstanding amount of the bill whose id is in `idColumn`. */
export function payableOn(idColumn: string) {
  return sql<number>`-${journalSum(sql`debt_id = ${sql.ref(idColumn)} and account = 'payable'`)}`;
}
