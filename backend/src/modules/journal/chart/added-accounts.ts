import { sql } from 'kysely';
import { BILL_CATEGORIES, DERIVED_ACCOUNTS } from '#common/billing';
import { defineResource } from '#platform/define';
import { Conflict } from '#platform/errors';
import { restoreConflict, type DeletionRule, type UnitOfWork } from '#platform/eventing';
import type { LoadedRecord, Numbered } from '#platform/records';
import { addedAccountRecord } from './added-account.js';
import { chartOf } from './chart.js';

type Named = Numbered & { code: string; name: string };

/** A bill's category may be an account's code, and a list's filter takes `all` for no filter. */
const RESERVED_CODES: string[] = [...BILL_CATEGORIES, ...DERIVED_ACCOUNTS, 'all'];

/** Why the chart cannot hold this account, and the field at fault. */
async function clashOf(work: UnitOfWork, { id, state }: Pick<LoadedRecord<Named>, 'id' | 'state'>) {
  const others = (await chartOf(work)).filter((account) => account.id !== id);
  const sameCode = others.find(({ code }) => code === state.code);

  if (sameCode) return { field: 'code', message: `${sameCode.name} already has this code` };
  if (RESERVED_CODES.includes(state.code)) {
    return { field: 'code', message: `The code ${state.code} is reserved. Choose another` };
  }
  if (others.some(({ name }) => name.toLowerCase() === state.name.toLowerCase())) {
    return { field: 'name', message: 'Another account already has this name' };
  }
  return undefined;
}

const deletionRule: DeletionRule<Named> = {
  type: addedAccountRecord,
  hold: {
    rows: (id) => ({
      'entries in the journal': sql`journal_totals
        where account = (select code from added_accounts where id = ${id})`,
    }),
    advice: 'Retire it instead',
  },
  async onRestore(work, record) {
    const clash = await clashOf(work, record);
    if (clash) throw restoreConflict(record, clash.message);
  },
};

export const addedAccounts = defineResource(addedAccountRecord, {
  displayIdField: 'account_id',
  changePermission: 'administer',
  async validate(work, record) {
    const clash = await clashOf(work, record);
    if (clash) throw new Conflict(clash.message, { [clash.field]: clash.message });
  },
  deletionRules: [deletionRule],
});
