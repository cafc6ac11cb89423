/*
 * The floor is the benchmark's baseline: the least that a server could do to give the product's
 * answers about rooms. It has no sign-in, validation, log or framework, and it edits the read table
 * in place.
 */
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import pg from 'pg';
import { dayInSingapore } from '#common/calendar';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, options: '-c jit=off' });

/** A statement is prepared once for each connection. */
async function run<Row extends object>(name: string, text: string, values: unknown[]) {
  return (await pool.query<Row>({ name, text, values })).rows;
}

const TODAY = `'${dayInSingapore()}'`;

const IS_OPEN = `tenancies.system_deleted_at is null and coalesce(end_date >= ${TODAY}, true)`;

const RENT = `coalesce((
  select (change ->> 'monthly_rent')::numeric from jsonb_array_elements(rent_changes) as change
  where change ->> 'from' <= ${TODAY} order by change ->> 'from' desc limit 1), monthly_rent)`;

const VIEW = `
  rooms.id, rooms.version, rooms.display_id as room_id, rooms.property_id, room_type, room_number,
  room_condition, room_original, room_sqft, room_description, digital_lock, furniture_bed_type,
  maintenance_last_turnover_date, maintenance_last_cleaning_date, maintenance_last_inspection_date,
  rooms.system_created_at, rooms.system_created_by, rooms.system_updated_at,
  rooms.system_updated_by, rooms.system_deleted_at,
  (select json_build_object(
      'id', id, 'property_id', display_id, 'property_code', property_code, 'property_name', property_name)
    from properties where id = rooms.property_id) as property,
  (select json_build_object(
      'id', tenancies.id, 'tenancy_id', tenancies.display_id, 'start_date', start_date,
      'end_date', end_date, 'rolling', rolling, 'monthly_rent', ${RENT}, 'tenant_id', tenant_id,
      'tenant_name', contacts.label, 'tenant_type', contacts.type,
      'status', case when start_date > ${TODAY} then 'upcoming' else 'active' end)
    from tenancies
    join tenancy_tenants as link on link.tenancy_id = tenancies.id and main_tenant
    join contacts on contacts.id = link.tenant_id
    where room_id = rooms.id and ${IS_OPEN} order by start_date limit 1) as tenancy`;

const MATCHES = `id in (
  select id from rooms where search like $2
  union all
  select id from rooms where property_id in (select id from properties where name_search like $2)
  union all
  select room_id from contacts
  join tenancy_tenants as link on link.tenant_id = contacts.id and link.deleted_with is null
  join tenancies on tenancies.id = link.tenancy_id
  where name_search like $2 and ${IS_OPEN})`;

const ORDER = 'order by lower(room_number), id';

async function list(query: URLSearchParams) {
  const [first] = JSON.parse(query.get('range') ?? '') as [number, number];
  const { q } = JSON.parse(query.get('filter') ?? '{}') as { q?: string };
  const range = `${ORDER} limit 50 offset $1`;
  const live = `from rooms where resource = 'rooms' and system_deleted_at is null`;

  // A search finds its matches once, and counts them on the way.
  const page = q
    ? `with matches as materialized (select id, room_number ${live} and ${MATCHES})
       select id, (select count(*) from matches) as total from matches ${range}`
    : `select id, (select count(*) ${live}) as total ${live} ${range}`;
  const rows = await run<{ total: string }>(
    q ? 'search' : 'page',
    `select ${VIEW}, total from (${page}) as page join rooms using (id) ${ORDER}`,
    q ? [first, `%${q.toLowerCase()}%`] : [first],
  );

  const shown = `rooms ${first}-${first + rows.length - 1}/${rows[0]?.total}`;
  return { body: rows, headers: { 'Content-Range': shown } };
}

async function answer(request: IncomingMessage): Promise<{ body: unknown; headers?: object }> {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://floor');
  const id = pathname.split('/')[3];
  if (!id) return list(searchParams);

  if (request.method === 'PUT') {
    const { room_description } = (await json(request)) as { room_description: string };
    const update = 'update rooms set room_description = $2 where id = $1 returning id';
    return { body: (await run('edit', update, [id, room_description]))[0] };
  }
  return { body: (await run('detail', `select ${VIEW} from rooms where id = $1`, [id]))[0] };
}

const server = createServer((request, response) => {
  answer(request).then(
    ({ body, headers }) => response.writeHead(200, { ...headers }).end(JSON.stringify(body)),
    (error: unknown) => response.writeHead(500).end(String(error)),
  );
});

server.listen(0, '127.0.0.1', () => {
  console.log(`The floor is at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
