import fc from 'fast-check';
import { act, always, index, step, stepOn, withStatus } from './company-actions.js';
import { day, dollars } from './money-actions.js';
import { cents, total } from './read-books.js';

/* Random orders, deliveries and use of stock, and what has to hold of them after any step. */

const quantity = fc.integer({ min: 2, max: 6 });
const isAwaited = withStatus('approved', 'partly_received');

const order = step(
  'order',
  [index, quantity, dollars(300), dollars(9)],
  (company, at, count, ...prices) =>
    company.post('procurements', {
      vendor_id: company.pick('vendors', at).id,
      renovation_id: at % 3 ? company.pick('renovations', 0).id : null,
      lines: [
        { description: 'Bed', kind: 'asset', quantity: count, unit_price: prices[0] },
        {
          description: 'Bulb',
          kind: 'supply',
          quantity: 3 * count,
          unit_price: prices[1],
          supply_id: company.pick('supplies', 0).id,
        },
      ],
    }),
);

const receive = stepOn(
  'receive an order',
  'procurements',
  isAwaited,
  [day, index],
  (company, { id, lines }, date, at) =>
    company.post(`procurements/${id}/receive`, {
      date,
      lines: lines.map((one) => ({
        line: one.line,
        quantity: Math.ceil((one.quantity - one.received) / (1 + (at % 3))),
      })),
    }),
);

const move = (kind) =>
  stepOn(`${kind} stock`, 'supplies', always, [day, quantity], (company, { id }, date, count) =>
    company.post('stock-movements', { supply_id: id, date, kind, quantity: count }),
  );

const approve = act('approve', 'procurements', withStatus('draft'));

export const FIT_OUT_STEPS = [
  [order, approve, receive, act('void', 'deliveries', withStatus('received')), receive],
  [order, approve, act('close', 'procurements', isAwaited)],
  [move('counted'), move('used')],
];

function expectOrderToMatchItsDeliveries({ tables }, { id, lines }) {
  const deliveries = tables.deliveries.filter((one) => one.procurement_id === id);
  const isLive = (one) =>
    !one.system_deleted_at && deliveries.some((own) => own.id === one.delivery_id);
  const billed = tables.journal.filter(
    (line) =>
      line.kind === 'bill' &&
      line.account_type === 'cost' &&
      deliveries.some((one) => one.bill_id === line.source_id),
  );
  const [beds, bulbs] = lines;

  expect(tables.assets.filter(isLive)).toHaveLength(beds.received);
  expect(tables.stock_movements.filter(isLive).reduce((sum, one) => sum + one.quantity, 0)).toBe(
    bulbs.received,
  );
  expect(total(billed, 'amount')).toBe(
    beds.received * cents(beds.unit_price) + bulbs.received * cents(bulbs.unit_price),
  );
}

export async function expectFitOutToAgree(company) {
  const { admin, tables } = company;
  for (const one of tables.procurements) expectOrderToMatchItsDeliveries(company, one);

  const [renovation] = await admin.list('renovations');
  const billIds = tables.bills.filter((bill) => bill.renovation_id).map((bill) => bill.id);
  const costs = tables.journal.filter(
    (line) => line.account_type === 'cost' && billIds.includes(line.source_id),
  );
  expect(cents(renovation.spent)).toBe(total(costs, 'amount'));

  const movements = await admin.list('stock-movements', { sort: ['date', 'ASC'] });
  const atEndOfDay = new Map(movements.map(({ date, stock_after }) => [date, stock_after]));
  expect([...atEndOfDay].filter(([, stock]) => stock < 0)).toEqual([]);
}
