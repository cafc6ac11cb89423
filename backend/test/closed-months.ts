import { REPORTS } from '../src/modules/reports/monthly/index.js';

const MONEY = 'numeric(12, 2)';

/** The columns that say whose money a row is. Names can be corrected or erased. */
const KEYS = [
  'property_id',
  'tenancy_id',
  'invoice_id',
  'receipt_id',
  'bill_id',
  'source_id',
  'hand_back_id',
  'account',
];

function moneyIn(rows, columns) {
  const shown = Object.keys(columns).filter(
    (name) => KEYS.includes(name) || columns[name][0] === MONEY,
  );
  return rows
    .map((row) => JSON.stringify(Object.fromEntries(shown.map((name) => [name, row[name]]))))
    .sort();
}

/** Every money figure that the API gives for a month. Once the month is closed, none may change. */
export async function moneyOfMonth({ admin }, month) {
  const reports = Object.entries(REPORTS)
    .filter(([, { columns }]) => Object.values(columns).some(([type]) => type === MONEY))
    .map(async ([name, { columns }]) => [
      name,
      moneyIn(await admin.read(`reports/${name}?month=${month}`), columns),
    ]);

  const { months, arrears, deposits } = await admin.read(`overviews/financial?month=${month}`);
  return { ...Object.fromEntries(await Promise.all(reports)), months, arrears, deposits };
}
