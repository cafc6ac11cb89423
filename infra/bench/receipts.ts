import { addMonths, dayInSingapore } from '#common/calendar';
import { firstDayOf, monthOf } from '#common/months';
import { listPath, type Client } from './client.js';
import { Product, type BySize } from './product.js';
import { formatInteger, percentile, type ResultRow } from './results.js';

const MAX_RATIO = 15;
const ROUNDS = 5;
const RENT = 1500;

/** Bills a new tenancy for its past months, and times a receipt for each of them. */
async function payAccount(client: Client, code: string, months: number): Promise<number> {
  const today = dayInSingapore();
  const start_date = addMonths(firstDayOf(monthOf(today)), 1 - months);
  const terms = { start_date, end_date: addMonths(today, 6), monthly_rent: RENT };

  const property = await client.post('properties', {
    property_code: code,
    property_name: `Home ${code}`,
    property_type: 'Condominium',
    specs_total_cmr: 1,
    lease: terms,
    landlords: [{ contact_first_name: `Landlord ${code}` }],
  });
  const [room] = await client.post<{ id: string }[]>('rooms/bulk', {
    property_id: property.id,
    room_condition: 'Good',
  });
  const tenants = [{ contact_first_name: `Tenant ${code}` }];
  const { id: tenancy_id } = await client.post('tenancies', {
    ...terms,
    room_id: room?.id,
    tenants,
  });
  await client.post('rent-runs', { month: monthOf(today), tenancy_id });

  const start = performance.now();
  for (let month = 0; month < months; month++) {
    await client.post('receipts', { tenancy_id, amount: RENT, date: addMonths(start_date, month) });
  }
  const ms = performance.now() - start;

  const [account] = await client.json<{ balance: number }[]>({
    path: listPath('tenant-accounts', { filter: { id: tenancy_id } }),
  });
  if (account?.balance !== 0) throw new Error(`The receipts left a balance of ${account?.balance}`);
  return ms;
}

/** On an installation of its own, since the portfolios' past months are closed. */
export async function* receipts({ large }: BySize<Product>): AsyncGenerator<ResultRow> {
  const product = new Product(`${large.dataDir}-accounts`);
  try {
    const client = await product.signIn();
    const [short, long] = [[], []] as [number[], number[]];
    await payAccount(client, 'W00', 120);
    for (let round = 0; round < ROUNDS; round++) {
      short.push(await payAccount(client, `S0${round}`, 12));
      long.push(await payAccount(client, `L0${round}`, 120));
    }

    const [oneYear, tenYears] = [percentile(short, 0.5), percentile(long, 0.5)];
    const ratio = tenYears / oneYear;
    yield {
      work: '120 receipts on a ten-year account, against 12 on a one-year one',
      small: '',
      large: `${formatInteger(tenYears)} and ${formatInteger(oneYear)} ms: ${ratio.toFixed(1)} ×`,
      target: `At most ${MAX_RATIO} ×`,
      isMet: ratio <= MAX_RATIO,
    };
  } finally {
    await product.server.stop();
  }
}
