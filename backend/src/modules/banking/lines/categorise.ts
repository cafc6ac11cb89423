import { COMPANY_ID } from '#common/billing';
import { action } from '#platform/define';
import { Reference } from '#platform/records';
import { AccountCode } from '#modules/journal';
import { propertyRecord } from '#modules/portfolio';
import { bankAccountOf } from '../accounts/lookup.js';
import { categoryAccount } from '../rules/category-account.js';
import { rememberChoice } from '../rules/commands.js';
import { warnOfDoubleCounting } from './double-counting.js';
import { loadOpenLine, partOf, PostBankLine } from './line-command.js';
import { bankLineRecord } from './record.js';

/** Posts a line, or a part of it, straight to an account of the chart. */
export class CategoriseBankLine extends PostBankLine {
  @AccountCode('Account', { required: true }) account!: string;

  @Reference('Property', propertyRecord, { description: 'The company, unless given' })
  property_id?: string | null;
}

export const categoriseLine = action(
  CategoriseBankLine,
  async (work, command) => {
    const { id, state } = await loadOpenLine(work, command, { orIgnored: true });
    const { account, property_id = null } = command;
    const category = {
      amount: partOf(state, command.amount),
      account: await categoryAccount(work, account),
      property_id: property_id ?? COMPANY_ID,
      bank_account_id: await bankAccountOf(work, state),
    };

    await warnOfDoubleCounting(work, state, category.amount);
    await rememberChoice(work, state, command.rule_description, { account, property_id });
    return work.record(bankLineRecord, id, [{ type: 'BankLineCategorised', data: { category } }])
      .id;
  },
  { preview: true },
);
