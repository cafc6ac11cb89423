import { sql } from 'kysely';
import { IS_INCOME_OR_COST } from './accounts.js';
import {
  FIRST_DAY,
  LAST_DAY,
  money,
  MONTH,
  PROPERTY_COLUMNS,
  report,
  sumWhere,
  totalOf,
} from './report.js';
import { roomDays, roomPeriods } from './room-days.js';

export const occupancyReport = report({
  name: 'occupancy',
  comment: 'Let room-days over available room-days, for each property that had any in a month',
  columns: {
    ...PROPERTY_COLUMNS,
    rooms: ['integer', 'How many it has today. A Whole Unit counts only where there is no other'],
    available_days: ['integer', 'Its rooms × its leased days, plus room-days let outside a lease'],
    let_days: ['integer', 'The room-days of its tenancies'],
    occupancy_percent: ['numeric', 'From 0 to 100, with one decimal'],
  },
  rows: roomDays(roomPeriods(FIRST_DAY, LAST_DAY), FIRST_DAY, LAST_DAY),
  order: sql`occupancy_percent, lower(property_code)`,
  extraTotals: {
    rooms: totalOf('rooms'),
    available_days: totalOf('available_days'),
    let_days: totalOf('let_days'),
  },
});

/** Naming the accounts lets an index pass over the month's other lines. */
const MARGIN_ACCOUNTS = sql`array(
  select distinct account from journal_totals where month = ${MONTH} and ${IS_INCOME_OR_COST})`;

export const propertyMargin = report({
  name: 'property_margin',
  comment: 'Income less costs, for each property that had any in a month. Overheads are left out',
  columns: {
    ...PROPERTY_COLUMNS,
    income: money('Rent, utilities recharged, deductions and other charges'),
    costs: money('Bills, bank charges, and debts written off'),
    margin: money('Income less costs'),
  },
  rows: sql`
    select property_id, property_code, property_name, income, costs, income - costs as margin
    from (
      select property_id,
        ${sumWhere(sql`-amount`, sql`account_type = 'income'`)} as income,
        ${sumWhere(sql`amount`, sql`account_type = 'cost'`)} as costs
      from journal where month = ${MONTH} and account = any(${MARGIN_ACCOUNTS})
      group by property_id
    ) as results
    join properties on properties.id = property_id`,
  order: sql`margin, lower(property_code)`,
});
