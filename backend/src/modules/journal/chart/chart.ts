import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import {
  ACCOUNT_TYPES,
  ACCOUNTS,
  isBuiltIn,
  type Account,
  type AccountType,
} from '#common/billing';
import { OptionalId, OptionalText } from '#platform/api';
import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import type { Db } from '#platform/storage';
import type { ChartAccount } from '../entries.js';
import { normaliseCode } from './added-account.js';

/** Their balances are sums of invoices, bills, deposits and bank lines, so only those post to them. */
const CONTROL_ACCOUNTS: Account[] = [
  'bank',
  'receivable',
  'payable',
  'deposits',
  'deposits_lodged',
  'due_from_landlords',
  'booking_fees_held',
];

export class AccountView {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'bank_charges' }) code!: string;
  @ApiProperty({ example: 'Bank charges' }) name!: string;
  @ApiProperty({ enum: ACCOUNT_TYPES }) type!: AccountType;
  @ApiProperty({ type: 'integer', description: 'Its place in the chart, from 1' }) rank!: number;
  @ApiProperty({ enum: ['active', 'retired'] }) status!: string;
  @OptionalText('Its own, or else the one in the settings') xero_code!: string | null;
  @OptionalText('The one that it was given itself') own_xero_code!: string | null;
  @ApiProperty({ description: 'A bill or a bank line may name it' }) is_postable!: boolean;
  @OptionalId('Null for a built-in account') added_account_id!: string | null;
}

const BUILT_IN = sql.join(
  Object.entries(ACCOUNTS).map(
    ([code, { name, type }], index) =>
      sql`(${sql.join([code, name, type, index].map((value) => sql.lit(value)))})`,
  ),
);

const literals = (values: readonly string[]) => sql.join(values.map((one) => sql.lit(one)));

const XERO_CODE_IN_SETTINGS = sql`(
  select case code
    when 'rent_income' then xero_rent_account
    when 'utilities_income' then xero_utilities_account
    when 'deposits' then xero_deposit_account
    when 'deduction_income' then xero_other_account
    when 'other_income' then xero_other_account
  end from settings)`;

/** The whole chart, as a relation with the columns of `AccountView`. Join it by `code`. */
export const CHART = sql<AccountView>`(
  select coalesce(added_account_id, md5(code)::uuid) as id, code, name, type,
    row_number() over (
      order by array_position(array[${literals(ACCOUNT_TYPES)}], type),
        added_account_id is not null, place)::integer as rank,
    status, coalesce(own_xero_code, ${XERO_CODE_IN_SETTINGS}) as xero_code, own_xero_code,
    code not in (${literals(CONTROL_ACCOUNTS)}) as is_postable, added_account_id
  from (
    select code, name, type, place, 'active' as status, xero_code as own_xero_code,
      null::uuid as added_account_id
    from (values ${BUILT_IN}) as built_in (code, name, type, place)
    left join xero_codes on xero_codes.account = code
    union all
    select code, name, type, number, status, xero_code, id
    from added_accounts where system_deleted_at is null
  ) as accounts)`;

/** The name of the account whose code is in `codeColumn`. */
export const accountName = (codeColumn: string) =>
  sql<string>`(select chart.name from ${CHART} as chart where chart.code = ${sql.ref(codeColumn)})`;

export async function readChart(db: Db): Promise<AccountView[]> {
  return (await sql<AccountView>`select * from ${CHART} as chart order by rank`.execute(db)).rows;
}

export const chartOf = (work: UnitOfWork) => work.once('chart', () => readChart(work.db));

export async function findAccount(work: UnitOfWork, typed: string) {
  return (await chartOf(work)).find(({ code }) => code === normaliseCode(typed));
}

/** The account that a request names in `field`, in the form that events store and `debit` takes. */
export async function postableAccount(
  work: UnitOfWork,
  typed: string,
  field = 'account',
): Promise<ChartAccount> {
  const account = await findAccount(work, typed);
  if (!account) throw new InvalidInput({ [field]: `The chart has no account "${typed}"` });

  const { code, name, type, status, is_postable } = account;
  if (!is_postable) {
    throw new InvalidInput({
      [field]: `${name} follows from other records, and cannot be posted to directly`,
    });
  }
  // Refusing would break the programs and bank rules that already name it.
  if (status === 'retired') work.warn(`The account ${name} is retired`);
  return isBuiltIn(code) ? code : { code, type };
}
