import { deepStrictEqual } from 'node:assert';
import { randomInt, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { openEmbeddedPostgres } from '../postgres/index.js';
import { bodyOf, Client, listPath, type Call } from './client.js';
import { percentile, formatInteger, type ResultRow } from './results.js';
import { forBoth, type BySize, type Product } from './product.js';
import { Program } from './program.js';

export const CALLERS = 16;
/** The product and the floor take turns, so that a slowdown of the machine affects both. */
const ROUNDS = 3;
/** Unmeasured rounds, in which V8 optimises both servers. */
const WARM_UP_ROUNDS = 2;
const ROUND_MS = 3000;

export interface Room {
  id: string;
  room_number: string;
  tenancy: { tenant_name: string } | null;
}

interface Load {
  work: string;
  /** The target, as a fraction of the floor's requests per second. */
  minRatio: number;
  callFor: (room: Room) => Call;
}

const roomsPath = (first: number, filter = {}) =>
  listPath('rooms', { sort: ['room_number', 'ASC'], range: [first, first + 49], filter });

export const editOf = ({ id }: Room): Call => ({
  method: 'PUT',
  path: `/api/rooms/${id}`,
  body: { room_description: randomUUID() },
});

export const pageOfRooms = (): Call => ({ path: roomsPath(50 * randomInt(10)) });

const LOADS: Load[] = [
  { work: 'A sorted page of 50 rooms', minRatio: 0.6, callFor: pageOfRooms },
  {
    work: "A search of the rooms for a tenant's name",
    minRatio: 0.6,
    callFor: ({ tenancy }) => ({
      path: roomsPath(0, { q: tenancy?.tenant_name.split(' ').at(-1) }),
    }),
  },
  { work: "A room's detail", minRatio: 0.4, callFor: ({ id }) => ({ path: `/api/rooms/${id}` }) },
  { work: 'A one-field edit', minRatio: 0.1, callFor: editOf },
];

/** Up to a thousand let rooms from all over the portfolio. The floor folds no accents, so none has any. */
export async function randomRoomPicker(client: Client): Promise<() => Room> {
  const path = listPath('rooms', { sort: ['room_number', 'ASC'], range: [0, 999] });
  const all = await client.json<Room[]>({ path });
  const rooms = all.filter(({ tenancy }) => tenancy && /^[\w ]+$/.test(tenancy.tenant_name));
  return () => rooms[randomInt(rooms.length)] as Room;
}

/** How long each request took. */
async function round(client: Client, nextCall: () => Call): Promise<number[]> {
  const times: number[] = [];
  const end = performance.now() + ROUND_MS;

  async function keepCalling() {
    while (performance.now() < end) times.push((await client.send(nextCall())).ms);
  }
  await Promise.all(Array.from({ length: CALLERS }, keepCalling));
  return times;
}

/** What the product and the floor must agree on: the rooms and their order. */
async function comparableResponse(client: Client, call: Call) {
  const answer = await client.send(call);
  const rooms = [bodyOf(answer)].flat() as Room[];
  const tenancies = call.method ? [] : rooms.map((room) => room.tenancy);
  return { range: answer.range, ids: rooms.map((room) => room.id), tenancies };
}

export async function takeTurns(product: Client, other: Client, nextCall: () => Call) {
  const rounds = [];
  for (let count = 0; count < WARM_UP_ROUNDS + ROUNDS; count++) {
    rounds.push({ ours: await round(product, nextCall), bare: await round(other, nextCall) });
  }
  const ours = rounds.slice(WARM_UP_ROUNDS).flatMap((one) => one.ours);
  const bare = rounds.slice(WARM_UP_ROUNDS).flatMap((one) => one.bare);

  const rate = (times: number[]) => formatInteger(times.length / ((ROUNDS * ROUND_MS) / 1000));
  const [share, p99] = [ours.length / bare.length, percentile(ours, 0.99)];
  const rates = `${rate(ours)} of ${rate(bare)} a second: ${share.toFixed(2)} ×`;
  const text = `${rates}, p99 ${formatInteger(p99)} beside ${formatInteger(percentile(bare, 0.99))} ms`;
  return { share, text };
}

async function compareWithFloor(product: Product, { callFor }: Load) {
  const client = await product.signIn();
  const anyRoom = await randomRoomPicker(client);

  const database = await openEmbeddedPostgres(product.dataDir);
  const script = join(import.meta.dirname, 'floor.js');
  const floor = new Program(
    [script],
    { DATABASE_URL: database.url },
    `${product.dataDir}.floor.log`,
  );
  try {
    const bare = new Client(await floor.waitForOutput(/The floor is at (\S+)\n/));
    const sample = callFor(anyRoom());
    deepStrictEqual(
      await comparableResponse(bare, sample),
      await comparableResponse(client, sample),
    );
    return await takeTurns(client, bare, () => callFor(anyRoom()));
  } finally {
    await floor.stop();
    await database.release();
  }
}

export async function* throughput(products: BySize<Product>): AsyncGenerator<ResultRow> {
  for (const load of LOADS) {
    const { small, large } = await forBoth(products, (product) => compareWithFloor(product, load));

    yield {
      work: `${load.work}, ${CALLERS} callers`,
      small: small.text,
      large: large.text,
      target: `${load.minRatio} × the floor`,
      isMet: large.share >= load.minRatio,
    };
  }
}
