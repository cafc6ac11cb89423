import { sql, type RawBuilder } from 'kysely';
import { AWAITING_DELIVERY } from '#common/inventory';

/* Subqueries for how much there is of a supply. */

/** The last count, and what was received and used after it, among the movements that meet a condition. */
function stockOf(supplyId: string, condition: RawBuilder<unknown>) {
  const movements = sql`stock_movements as movement
    where movement.supply_id = ${sql.ref(supplyId)} and movement.system_deleted_at is null and ${condition}`;

  return sql<number>`(
    select (coalesce(last_count.quantity, 0) + (
      select coalesce(sum(case movement.kind when 'used' then -movement.quantity else movement.quantity end), 0)
      from ${movements} and (movement.date, movement.number)
        > (coalesce(last_count.date, '-infinity'), coalesce(last_count.number, 0))))
    from (select) as always left join (
      select movement.date, movement.number, movement.quantity from ${movements} and movement.kind = 'counted'
      order by movement.date desc, movement.number desc limit 1
    ) as last_count on true)`;
}

/** Of a row of `supplies`. */
export const IN_STOCK = stockOf('supplies.id', sql`true`);

/** Of a row of `stock_movements`. */
export const STOCK_AFTER = stockOf(
  'stock_movements.supply_id',
  sql`(movement.date, movement.number) <= (stock_movements.date, stock_movements.number)`,
);

/** Whether a row of `procurements` has a line for a supply. */
export const ordersSupply = (id: RawBuilder<unknown>) =>
  sql<boolean>`(procurements.system_deleted_at is null
    and lines @> jsonb_build_array(jsonb_build_object('supply_id', ${id}::text)))`;

/** The lines that order a row of `supplies`, each with its order. */
const ORDER_LINES = sql`procurements,
  jsonb_to_recordset(lines) as line (supply_id uuid, quantity integer, received integer, unit_price numeric)
  where ${ordersSupply(sql`supplies.id`)} and line.supply_id = supplies.id`;

export const ON_ORDER = sql<number>`(
  select coalesce(sum(line.quantity - line.received), 0) from ${ORDER_LINES}
    and status in (${sql.join(AWAITING_DELIVERY.map((status) => sql.lit(status)))}))`;

export const IS_LOW = sql<boolean>`(reorder_level is not null and ${IN_STOCK} <= reorder_level)`;

export const lastOrder = <Terms>() => sql<Terms | null>`(
  select json_build_object('id', procurements.id, 'vendor_id', vendor_id, 'quantity', line.quantity,
    'unit_price', line.unit_price)
  from ${ORDER_LINES} and approved_on is not null and status <> 'cancelled'
  order by procurements.number desc limit 1)`;
