import { sql } from 'kysely';
import { LINE_KINDS, PROCUREMENT_STATUSES } from '#common/inventory';
import { RECORD_TIMES, type ReportingView } from '#platform/records';
import { money, oneOf } from '#modules/billing';

const orders: ReportingView = {
  name: 'procurements',
  comment: 'Purchase orders. Only the bills of their deliveries are costs',
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as PO-0001'],
    vendor_id: ['uuid', 'In contacts'],
    property_id: ['uuid', 'In properties; null for an order for the store'],
    renovation_id: ['uuid', 'In renovations'],
    status: oneOf(PROCUREMENT_STATUSES),
    approved_on: ['date', 'Null until it is approved'],
    expected_date: ['date', 'When it should have arrived'],
    total: money('As ordered'),
    received_total: money("What has arrived, at the order's prices"),
    committed: money('What is approved, and still to come'),
    ...RECORD_TIMES,
  },
  query: sql`select * from procurements where system_deleted_at is null`,
};

const lines: ReportingView = {
  name: 'procurement_lines',
  comment: 'The lines of purchase orders',
  columns: {
    procurement_id: ['uuid', 'In procurements'],
    line: ['integer', 'Counted from 1'],
    kind: oneOf(LINE_KINDS),
    description: ['text', 'What is ordered'],
    supply_id: ['uuid', 'In supplies'],
    quantity: ['integer', 'As ordered'],
    received: ['integer', 'In deliveries that are not void'],
    unit_price: money('Of one'),
    amount: money('Its quantity at its price'),
  },
  query: sql`
    select id as procurement_id, line.*
    from procurements, jsonb_to_recordset(lines) as line (line integer, kind text, description text,
      supply_id uuid, quantity integer, received integer, unit_price numeric, amount numeric)
    where system_deleted_at is null`,
};

export const orderViews = [orders, lines];
