import { ACCOUNT_TYPES, type AccountType } from '#common/billing';
import { defineRecord, type RowOf } from '#platform/define';
import { Choice, Status, Text, type FieldOptions } from '#platform/records';

/** `Bank Charges` and `bank-charges` both mean `bank_charges`. */
export const normaliseCode = (text: string) => text.toLowerCase().replace(/[\s-]+/g, '_');

const ACCOUNT_CODE = /^[a-z\d][a-z\d_]*$/;

/** A field that names an account of the chart. The decision checks it with `postableAccount`. */
export const AccountCode = (label: string, options?: FieldOptions) =>
  Text(label, {
    description: 'A code of the chart of accounts, such as office',
    max: 40,
    normalise: normaliseCode,
    ...options,
  });

export const XeroCode = () =>
  Text('Xero code', { max: 20, description: 'A code in your chart of accounts in Xero' });

class AddedAccountFields {
  @Text('Name', { required: true, max: 80 }) name!: string;
  @Choice('Type', ACCOUNT_TYPES, { required: true, fixed: true }) type!: AccountType;

  @Text('Code', {
    required: true,
    fixed: true,
    max: 40,
    normalise: normaliseCode,
    format: { pattern: ACCOUNT_CODE, message: 'Code must be letters, digits and underscores' },
    description: 'Names it in the journal and the API, such as insurance',
  })
  code!: string;

  @XeroCode() xero_code?: string | null;
  @Status(['active', 'retired']) status!: 'active' | 'retired';
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    added_accounts: RowOf<AddedAccountFields>;
  }
}

export const addedAccountRecord = defineRecord({
  name: 'added-account',
  table: 'added_accounts',
  noun: { one: 'ledger account', many: 'ledger accounts' },
  displayPrefix: 'GL',
  fields: AddedAccountFields,
  deletable: true,
  label: (account) => account.name,
  searchable: (account) => [account.name, account.code, account.xero_code],
  workflow: {
    initial: 'active',
    transitions: {
      retire: {
        from: ['active'],
        to: 'retired',
        event: 'AddedAccountRetired',
        permission: 'administer',
      },
      reactivate: {
        from: ['retired'],
        to: 'active',
        event: 'AddedAccountReactivated',
        permission: 'administer',
      },
    },
  },
});
