import { deepStrictEqual } from 'node:assert';
import { addMonths, type Day } from '#common/calendar';
import { groupBy } from '#common/group-by';
import { bodyOf, listPath, type Client } from './client.js';
import { inBatches } from './portfolio/entry.js';
import { Product, type BySize } from './product.js';
import { type ResultRow } from './results.js';
import { CALLERS, pageOfRooms, takeTurns, type Room } from './throughput.js';

const MIN_RATIO = 2;

interface Stay {
  room: string;
  start_date: Day;
  end_date: Day | null;
  monthly_rent: number;
  tenants: object[];
}

const HOMES = `
  select property_code, property_name, property_type, specs_total_cmr, specs_total_mbr,
    (select json_build_object('start_date', min(start_date), 'end_date', max(end_date), 'monthly_rent', 5000)
      from property_leases where property_id = properties.id) as lease
  from properties order by number`;

const STAYS = `
  select property_code || room_number as room, start_date::text, end_date::text, monthly_rent::float,
    (select json_agg(json_build_object('contact_first_name', label, 'main_tenant', main_tenant))
      from tenancy_tenants join contacts on contacts.id = tenant_id
      where tenancy_id = tenancies.id) as tenants
  from tenancies join rooms on rooms.id = room_id join properties on properties.id = rooms.property_id
  order by tenancies.number`;

/** Enters a portfolio's properties, rooms and tenancies through routes that every release has. */
async function copyRooms(from: Product, to: Client): Promise<void> {
  const stays = groupBy(await from.query<Stay>(STAYS), ({ room }) => room);

  await inBatches(await from.query<{ property_code: string }>(HOMES), async (home) => {
    const landlords = [{ contact_first_name: `Landlord ${home.property_code}` }];
    const { id: property_id } = await to.post('properties', { ...home, landlords });
    const body = { property_id, room_condition: 'Good' };

    for (const { id, room_number } of await to.post<Room[]>('rooms/bulk', body)) {
      for (const stay of stays.get(home.property_code + room_number) ?? []) {
        const { start_date, monthly_rent, tenants } = stay;
        // Release 0.1.0 has no rolling tenancies.
        const end_date = stay.end_date ?? addMonths(start_date, 36);
        await to.post('tenancies', { room_id: id, start_date, end_date, monthly_rent, tenants });
      }
    }
    return [];
  });
}

async function firstPage(client: Client) {
  const answer = await client.send({ path: listPath('rooms', { sort: ['room_number', 'ASC'] }) });
  return [answer.range, (bodyOf(answer) as Room[]).map((room) => room.room_number)];
}

/** `checkout` is the folder of another release, with its packages installed. */
export function besideRelease(checkout: string) {
  return async function* ({ large }: BySize<Product>): AsyncGenerator<ResultRow> {
    const earlier = new Product(`${large.dataDir}-earlier`, checkout);
    try {
      await copyRooms(large, await earlier.signIn());
      await earlier.query('vacuum analyze');
      const [ours, theirs] = [await large.signIn(), await earlier.signIn()];
      deepStrictEqual(await firstPage(theirs), await firstPage(ours));

      const { share, text } = await takeTurns(ours, theirs, pageOfRooms);
      yield {
        work: `A sorted page of 50 rooms beside the other release, ${CALLERS} callers`,
        small: '',
        large: text,
        target: `${MIN_RATIO} × its rate`,
        isMet: share >= MIN_RATIO,
      };
    } finally {
      await earlier.server.stop();
    }
  };
}
