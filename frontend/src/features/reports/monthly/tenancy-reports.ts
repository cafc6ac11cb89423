import HourglassBottom from '@mui/icons-material/HourglassBottomOutlined';
import ListAlt from '@mui/icons-material/ListAltOutlined';
import Savings from '@mui/icons-material/SavingsOutlined';
import { formatDollars } from '../../../../../common/money';
import { formatOptionalDay } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import type { Column, TableLayout } from '../../../ui/table/table';
import {
  amountOf,
  day,
  labelledAmount,
  money,
  placeOf,
  primaryColumn,
  text,
  totals,
} from './columns';
import { textOf, totalOf, type Report, type Row } from './report';
import { AGES } from './report-query';

/** A phone shows the amount under `key`, and the `others` by their labels. */
function byTenancy(columns: Column<Row>[], key: string, others: Record<string, string>) {
  return (): TableLayout<Row> => ({
    linkTo: (row) => pathTo('tenancies', textOf(row, 'tenancy_id')),
    columns: [primaryColumn(text('Tenant', 'tenant_name', placeOf)), ...columns],
    summary: (row) => ({
      title: textOf(row, 'tenant_name'),
      details: [
        placeOf(row),
        ...Object.entries(others).map((other) => labelledAmount(row, ...other)),
      ],
      aside: amountOf(row, key, true),
    }),
  });
}

/** A tenancy that only holds its room has no end date either, so only a row with a rent can tell. */
const END_DATE: Column<Row> = {
  ...day('End Date', 'end_date'),
  render: (row) =>
    row.end_date || row.monthly_rent == null || row.cancelled_on
      ? formatOptionalDay(textOf(row, 'end_date'))
      : 'Rolling',
};

const MONTHLY_RENT = money('Monthly Rent', 'monthly_rent');
const ACCOUNT_BALANCE = money('Account Balance', 'account_balance', true);

export const rentRoll: Report = {
  icon: ListAlt,
  description:
    "Each tenancy's rent for the month. Received and the balance include all other charges.",
  noun: 'tenancies',
  empty: { hint: 'A tenancy shows here in each month that it runs.', page: 'tenancies' },
  headlines: totals({
    'Rent billed': 'rent_billed',
    Received: 'received',
    'Account balance': 'account_balance',
  }),
  table: byTenancy(
    [
      day('Start Date', 'start_date'),
      END_DATE,
      {
        ...MONTHLY_RENT,
        render: (row) => (row.cancelled_on ? 'Cancelled' : MONTHLY_RENT.render(row)),
      },
      money('Rent Billed', 'rent_billed'),
      money('Received', 'received'),
      { ...ACCOUNT_BALANCE, render: (row) => ACCOUNT_BALANCE.render(row) ?? 'On latest tenancy' },
    ],
    'account_balance',
    { Billed: 'rent_billed', Received: 'received' },
  ),
};

const BY_AGE = Object.fromEntries(Object.entries(AGES).map(([key, label]) => [label, key]));

export const agedArrears: Report = {
  icon: HourglassBottom,
  description:
    "What each tenant's account owed at the month's end, by how long it was overdue. Until the month ends, ages are today's.",
  noun: 'balances',
  empty: { hint: 'No tenant owed anything, or was in credit.', page: 'invoices' },
  headlines: (sums) => ({
    Overdue: formatDollars(totalOf(sums, ...Object.keys(AGES))),
    ...totals({ ...BY_AGE, 'Not Yet Due': 'not_yet_due', Credit: 'credit', Balance: 'balance' })(
      sums,
    ),
  }),
  table: byTenancy(
    [
      money('Not Yet Due', 'not_yet_due'),
      ...Object.entries(BY_AGE).map((age) => money(...age)),
      money('Credit', 'credit'),
      money('Balance', 'balance', true),
    ],
    'balance',
    { 'Not Yet Due': 'not_yet_due', ...BY_AGE },
  ),
};

export const depositsHeld: Report = {
  icon: Savings,
  description: "The tenants' deposits that were in your hands at the month's end.",
  noun: 'deposits',
  empty: { hint: 'A deposit shows here from its payment until it is settled.', page: 'tenancies' },
  headlines: totals({ Held: 'deposit_held', Agreed: 'security_deposit' }),
  table: byTenancy(
    [
      text('Tenancy', 'tenancy'),
      END_DATE,
      money('Agreed', 'security_deposit'),
      money('Held', 'deposit_held', true),
    ],
    'deposit_held',
    { Agreed: 'security_deposit' },
  ),
};
