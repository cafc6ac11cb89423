import { randomBytes, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { connectionUrl, query } from '../../../infra/test/embedded.js';
import {
  ADMIN,
  cleanUp,
  Launcher,
  runCli,
  startProduct,
  temporaryFolder,
  until,
} from '../../../infra/test/launcher.js';
import { Client } from '../client.js';
import { linkedTo, processed } from '../documents.js';
import { aProperty } from '../examples.js';
import { aPdf, formWith } from '../sample-files.js';
import { smallDisk } from './cluster/small-disk.js';

const full = (content) =>
  `The disk that holds ${content} is full; try again once space has been freed on it.`;
const refusal = (content) => ({ status: 503, body: { message: full(content) } });

let disk;
beforeEach(async () => (disk = await smallDisk(256)));
afterEach(async () => {
  await cleanUp();
  disk.remove();
});

/** Writes properties and documents, and remembers what was acknowledged. */
async function writerAt(url) {
  const admin = await new Client(url).signIn(ADMIN);
  const home = await admin.create('properties', aProperty());
  const pdf = await aPdf();
  const properties = [home];
  const documents = [];

  async function addProperty(property = aProperty(), key = randomUUID()) {
    const answer = await admin.post('properties', property, { 'Idempotency-Key': key });
    if (answer.status === 201) properties.push(answer.body);
    return answer;
  }

  async function addDocument() {
    const content = Buffer.concat([pdf, randomBytes(200_000)]);
    const answer = await admin.post('documents', formWith('lease.pdf', content, linkedTo(home)));
    if (answer.status === 201) documents.push({ id: answer.body.id, content });
    return answer;
  }

  async function untilRefused(write) {
    for (;;) {
      const answer = await write();
      if (answer.status !== 201) return answer;
    }
  }

  return {
    admin,
    addProperty,
    addDocument,
    health: () => admin.get('health'),

    /** Fills the disk while four callers write, and returns the refusal that stopped each. */
    async writeWhile(fill) {
      const enough = [properties.length + 5, documents.length + 5];
      const writes = [addProperty, addProperty, addDocument, addDocument];
      const refusals = Promise.all(writes.map(untilRefused));
      await until(() => properties.length >= enough[0] && documents.length >= enough[1]);
      fill();
      return refusals;
    },

    async expectNothingLost() {
      for (const { id, property_code } of properties) {
        expect(await admin.read(`properties/${id}`)).toMatchObject({ property_code });
      }
      for (const { id, content } of documents) {
        expect((await processed(admin, { id })).processing_status).toBe('ready');
        const stored = await admin.download(`documents/${id}/content`);
        expect(stored.content.equals(content)).toBe(true);
      }
    },
  };
}

/** Makes PostgreSQL need new files for its write-ahead log, which on a full disk stops it. */
async function exhaustLog(client) {
  const useUpFile = `select pg_logical_emit_message(true, 'filler', ''); select pg_switch_wal()`;
  for (;;) await client.query(useUpFile);
}

it("warns of the data folder's disk, names it once it is full, and recovers with nothing lost", async () => {
  const env = { DATA_DIR: join(disk.path, 'data') };
  // Its output is on the same disk, as a service's often is.
  const output = join(disk.path, 'output.log');
  const start = `exec "$0" infra/bin/roomledger.js start >"$1" 2>&1`;
  const settings = { ...env, ADMIN_PASSWORD: ADMIN.password, LOG_LEVEL: 'info' };
  new Launcher(['sh', '-c', start, process.execPath, output], settings);
  const printed = () => readFileSync(output, { encoding: 'utf8', flag: 'a+' });
  const writer = await writerAt(await until(() => /ready at (\S+)\n/.exec(printed())?.[1]));
  const { admin } = writer;
  const alerts = async () =>
    (await admin.read('notifications')).alerts.filter(({ kind }) => kind.startsWith('disk'));
  const disks = async () => (await admin.read('system')).disks;
  const archive = join(temporaryFolder(), 'backup.tar.gz');

  expect(await alerts()).toEqual([]);
  expect(await disks()).toMatchObject([{ state: 'ok', total_bytes: 256 * 1024 * 1024 }]);

  disk.fill({ leavingMegabytes: 60 });
  expect(await alerts()).toMatchObject([{ kind: 'disk_low' }]);
  expect(await disks()).toMatchObject([{ holds: 'data_folder', state: 'low' }]);
  expect((await writer.health()).status).toBe(200);

  // Within the reserve, only writing stops.
  const refused = refusal('the data folder');
  const refusals = await writer.writeWhile(() => disk.fill({ leavingMegabytes: 24 }));
  expect(refusals).toMatchObject(Array(4).fill(refused));
  expect(await writer.health()).toMatchObject(refused);
  expect(await alerts()).toMatchObject([{ kind: 'disk_full' }]);
  expect(await disks()).toMatchObject([{ state: 'full' }]);
  await (await admin.signIn(ADMIN)).list('properties');
  expect((await runCli(['backup', archive], env)).code).toBe(0);

  // Another program takes every byte, under callers again, and PostgreSQL stops.
  disk.makeRoom();
  const client = new pg.Client(connectionUrl(env.DATA_DIR)).on('error', () => undefined);
  await client.connect();
  expect(await writer.writeWhile(() => disk.fill())).toMatchObject(Array(4).fill(refused));
  await expect(exhaustLog(client)).rejects.toThrow(/No space left|terminat/);
  expect(await admin.get('properties')).toMatchObject(refused);
  const [property, key] = [aProperty(), randomUUID()];
  expect(await writer.addProperty(property, key)).toMatchObject(refused);
  expect(await writer.health()).toMatchObject(refused);
  expect(await runCli(['backup', archive], env)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The disk that holds the [\w ]+ is full;[^\n]+\n$/),
  });

  disk.makeRoom();
  await until(async () => (await writer.health()).status === 200);
  expect((await writer.addProperty(property, key)).status).toBe(201);
  expect((await writer.addDocument()).status).toBe(201);
  expect(await alerts()).toEqual([]);
  await writer.expectNothingLost();
  expect(printed()).toContain('/api/documents/:id/content');
  expect((await runCli(['verify'], env)).code).toBe(0);
});

it('names the disk of the server at DATABASE_URL, and recovers with nothing lost', async () => {
  // Another installation hosts the PostgreSQL, of which the product knows only the URL.
  const host = join(disk.path, 'host');
  await startProduct({ DATA_DIR: host, RUN_JOBS: 'false' });
  await query(connectionUrl(host), 'create database guest');
  const DATABASE_URL = connectionUrl(host).replace(/\w+$/, 'guest');
  const env = { DATA_DIR: temporaryFolder(), DATABASE_URL };
  const writer = await writerAt((await startProduct(env)).url);

  const refused = refusal('the database');
  expect(await writer.writeWhile(() => disk.fill())).toMatchObject(Array(4).fill(refused));
  expect(await writer.health()).toMatchObject(refused);
  expect((await writer.admin.read('system')).disks).toMatchObject([
    { holds: 'data_folder' },
    { holds: 'database', state: 'full', free_bytes: null },
  ]);

  disk.makeRoom();
  await until(async () => (await writer.health()).status === 200);
  expect((await writer.addProperty()).status).toBe(201);
  await writer.expectNothingLost();
  expect((await runCli(['verify'], env)).code).toBe(0);
});

it("says in one sentence that a backup's disk is full, and keeps the earlier backup", async () => {
  const env = { DATA_DIR: temporaryFolder() };
  const writer = await writerAt((await startProduct(env)).url);
  for (let count = 0; count < 10; count++) await writer.addDocument();
  const file = join(disk.path, 'backup.tar.gz');
  expect((await runCli(['backup', file], env)).code).toBe(0);
  const earlier = readFileSync(file);

  for (const leavingMegabytes of [1, 0]) {
    disk.fill({ leavingMegabytes });
    expect(await runCli(['backup', file], env)).toEqual({
      code: 1,
      stdout: '',
      stderr: `The backup cannot be written to ${file}, because that disk is full.\n`,
    });
  }
  expect(readdirSync(disk.path).sort()).toEqual(['backup.tar.gz', 'filler']);
  expect(readFileSync(file).equals(earlier)).toBe(true);
});
