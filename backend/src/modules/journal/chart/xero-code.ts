import { ACCOUNTS, isBuiltIn, type Account } from '#common/billing';
import { action, defineRecord, type RowOf } from '#platform/define';
import { NotFound } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { Choice, type Numbered } from '#platform/records';
import { addedAccountRecord, XeroCode } from './added-account.js';
import { findAccount } from './chart.js';

class XeroCodeFields {
  @Choice('Account', Object.keys(ACCOUNTS), { required: true, fixed: true }) account!: Account;
  @XeroCode() xero_code?: string | null;
}

type State = XeroCodeFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    xero_codes: RowOf<XeroCodeFields>;
  }
}

/** A built-in account is no record, so its Xero code is one. An added account holds its own. */
export const xeroCodeRecord = defineRecord({
  name: 'xero-code',
  table: 'xero_codes',
  noun: { one: 'built-in account', many: 'built-in accounts' },
  wording: { events: { XeroCodeSet: 'set the Xero code of' } },
  displayPrefix: 'XC',
  fields: XeroCodeFields,
  events: { XeroCodeSet: [] },
  evolve: (_: State, event: { type: 'XeroCodeSet'; data: State }): State => event.data,
  resource: () => 'accounts',
  label: ({ account }) => ACCOUNTS[account].name,
});

async function setOnBuiltIn(work: UnitOfWork, data: XeroCodeFields): Promise<void> {
  const stored = await work.db
    .selectFrom('xero_codes')
    .select('id')
    .where('account', '=', data.account)
    .executeTakeFirst();

  if (stored) {
    const { id, state } = await work.load(xeroCodeRecord, stored);
    work.record(xeroCodeRecord, id, [{ type: 'XeroCodeSet', data: { ...state, ...data } }]);
  } else {
    await work.create(xeroCodeRecord, { type: 'XeroCodeSet', data });
  }
}

@Requires('administer')
export class SetXeroCode {
  /** From the path. */
  code!: string;
  @XeroCode() xero_code?: string | null;
}

export const setXeroCodeAction = action(SetXeroCode, async (work, { code, xero_code }) => {
  const account = await findAccount(work, code);
  if (!account) throw new NotFound('Account not found');
  if (xero_code === undefined || xero_code === account.own_xero_code) return [];

  if (isBuiltIn(account.code)) {
    await setOnBuiltIn(work, { account: account.code, xero_code });
  } else {
    const { id } = await work.load(addedAccountRecord, { id: account.id });
    work.record(addedAccountRecord, id, [{ type: 'AddedAccountCorrected', data: { xero_code } }]);
  }
  return [];
});
