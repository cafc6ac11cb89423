import { setTimeout } from 'node:timers/promises';
import { importFile } from '../imports.js';
import { useService } from '../service.js';

const ROOMS = Number(process.env.BENCH_ROOMS ?? 10_000);
const ROOMS_IN_A_HOME = 10;
const ROOMS_IN_A_SHEET_HOME = 5;
const service = useService();

const codeOf = (room) => Math.floor(room / ROOMS_IN_A_HOME).toString(36);
const place = (room) => `${codeOf(room)},R${room}`;
const lines = (header, count, line) => [
  header,
  ...Array.from({ length: count }, (_, n) => line(n)),
];

const FILES = {
  properties: lines(
    'code,name,type,start_date,end_date,rent,landlord_name',
    ROOMS / ROOMS_IN_A_HOME,
    (n) => `${n.toString(36)},Home ${n},Apartment,2026-01-01,2028-12-31,9000,Owner ${n}`,
  ),
  rooms: lines('property_code,room_number,type,condition', ROOMS, (n) => `${place(n)},CMR,Good`),
  tenants: lines(
    'title,first_name,id_type,id_number,email,phone',
    ROOMS / 5,
    (n) => `Ms,Tenant ${n},Passport,P${n},t${n}@example.com,80000000`,
  ),
  tenancies: lines(
    'property_code,room_number,tenant_email,start_date,end_date,rent,opening_balance',
    ROOMS / 5,
    (n) => `${place(n * 5)},t${n}@example.com,2026-01-01,2026-12-31,1200,${n % 2}`,
  ),
  // One room in ten is vacant.
  'rent-roll': lines(
    'Unit,Owner,LL Rent,LL Start,LL End,Room,Tenant,HP,Email,Rent,Deposit,Start,End',
    ROOMS,
    (n) => {
      const [home, room] = [Math.floor(n / ROOMS_IN_A_SHEET_HOME), n % ROOMS_IN_A_SHEET_HOME];
      const unit = `Condo ${home % 100} #${10 + Math.floor(home / 100)}-01,Landlord ${home},"$5,000",1/1/2026,31/12/2039`;
      const tenant = `Resident ${n},9${1_000_000 + n},r${n}@example.com,"$1,200","$1,200",1/2/2026,31/1/2039`;
      return `${room === 0 ? unit : ',,,,'},CR${room},${n % 10 === 9 ? 'VACANT' : tenant}`;
    },
  ),
};

/** The longest that a colleague who keeps saving has to wait. */
async function longestSave(isOver) {
  let longest = 0;
  while (!isOver()) {
    const start = performance.now();
    await service.admin.create('vendors', { contact_first_name: 'Meanwhile' });
    longest = Math.max(longest, performance.now() - start);
    await setTimeout(500);
  }
  return Math.round(longest);
}

async function measure(resource, expected) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  let isOver = false;
  const waiting = longestSave(() => isOver);
  const { body } = await importFile(service.admin, resource, FILES[resource]);
  isOver = true;
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const { user, system } = process.cpuUsage(cpu);

  const rows = FILES[resource].length - 1;
  expect(body).toMatchObject({ [expected]: rows, errors: [] });
  const used = `${((user + system) / 1e6).toFixed(1)} s of CPU in the service`;
  process.stdout.write(
    `${rows} ${resource} ${expected}: ${seconds} s, ${used}, longest save ${await waiting} ms\n`,
  );
  return body.import_id;
}

async function measureUndo(id) {
  const start = performance.now();
  expect(await service.admin.create(`import-runs/${id}/undo`)).toMatchObject({ records: [] });
  process.stdout.write(`Undone: ${((performance.now() - start) / 1000).toFixed(1)} s\n`);
}

it('prints how long large files take, and how long a colleague waits meanwhile', async () => {
  for (const resource of process.env.BENCH_FILES?.split(',') ?? Object.keys(FILES)) {
    const id = await measure(resource, 'created');
    await measure(resource, 'unchanged');
    if (resource === 'rent-roll') await measureUndo(id);
  }
}, 900_000);
