import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Client } from '../../../../test/client.js';
import { linkedTo, processed } from '../../../../test/documents.js';
import { EventStoreDouble } from '../../../../test/eventstore/double.js';
import { aProperty, aTenancy, homeWithRooms } from '../../../../test/examples.js';
import { aPdf, aPng, formWith } from '../../../../test/sample-files.js';
import { createTestDatabase } from '../../../../test/database.js';
import { newInstallation, startService, useService } from '../../../../test/service.js';
import { backup, inspectBackup, restore } from '../../../maintenance.js';
import { startServer } from '../../../server.js';
import { FileStore } from '../../storage/files/file-store.js';
import { readArchive, writeArchive } from './archive.js';
import { Backup } from './backup.js';

const EMBEDDED = { eventStoreUrl: undefined, redisUrl: undefined, s3: undefined };
const RESOURCES = ['properties', 'rooms', 'tenancies', 'tenants', 'documents', 'staff', 'deleted'];

const source = useService(EMBEDDED);
const KEYED = { body: aProperty(), headers: { 'Idempotency-Key': 'before the backup' } };
const cleanUps = [];
let folder, archive, property, lease, apiKey;

const everythingIn = ({ admin }) =>
  Promise.all([...RESOURCES, 'settings/logo'].map((resource) => admin.read(resource)));
const upload = (content) =>
  source.admin.create('documents', formWith('租约 #12-03.pdf', content, linkedTo(property)));

async function emptyTarget(overrides = {}) {
  const { settings, remove } = await newInstallation(overrides, createTestDatabase);
  cleanUps.push(remove);
  return settings;
}

async function onEventStore() {
  const store = await EventStoreDouble.start();
  cleanUps.push(() => store.stop());
  const eventStoreOptions = { timeoutMs: 3000 };
  return { store, settings: await emptyTarget({ eventStoreUrl: store.url, eventStoreOptions }) };
}

async function restored(settings, file = archive) {
  await restore(settings, file, await inspectBackup(file));
  const service = await startService(settings);
  cleanUps.push(service.stop);
  return service;
}

beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'roomledger-backups-'));
  archive = path.join(folder, 'backup.tar.gz');

  const home = await homeWithRooms(source.admin, ['CMR', 'MBR']);
  property = home.property;
  await source.admin.create('tenancies', aTenancy(home.room));
  await source.admin.remove(`rooms/${home.rooms[1].id}`);
  await source.admin.post('properties', KEYED.body, KEYED.headers);
  await source.admin.correct('settings', { logo: `data:;base64,${aPng().toString('base64')}` });
  apiKey = await source.admin.create('api-keys', { name: 'Reports' });
  lease = await aPdf();
  await processed(source.admin, await upload(lease));

  await backup(source.settings, archive);
});

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});
afterAll(() => rm(folder, { recursive: true }));

it('carries everything to EventStoreDB, and from there back again', async () => {
  const clustered = await restored((await onEventStore()).settings);
  const second = path.join(folder, 'second.tar.gz');
  await backup(clustered.settings, second);
  const embedded = await restored(await emptyTarget(EMBEDDED), second);

  for (const service of [clustered, embedded]) {
    const { content } = await service.admin.download('documents/D-0001/content');
    const repeat = await service.admin.post('properties', KEYED.body, KEYED.headers);
    const script = new Client(service.url, { access_token: apiKey.secret });

    expect((await script.get('rooms')).status).toBe(200);
    expect(await everythingIn(service)).toEqual(await everythingIn(source));
    expect([content.equals(lease), repeat.body.property_id]).toEqual([true, 'P-0002']);
    expect((await service.admin.create('properties', aProperty())).property_id).toBe('P-0003');
    expect((await service.verify()).differences).toEqual([]);
  }
});

it('refuses a target that is in use, and leaves it as it was', async () => {
  const before = await everythingIn(source);

  await expect(restored(source.settings)).rejects.toThrow('its database is in use');

  await source.restart();
  expect(await everythingIn(source)).toEqual(before);
});

it('refuses an empty database beside an event store that is in use', async () => {
  const { store, settings } = await onEventStore();
  await restored(settings);

  await expect(
    restored(await emptyTarget({ eventStoreUrl: store.url, eventStoreOptions: {} })),
  ).rejects.toThrow('its event store is in use');
});

it('starts nothing after a restore was cut short, until it has been run again', async () => {
  const { store, settings } = await onEventStore();
  store.dropNextReply();

  await expect(restored(settings)).rejects.toThrow('EventStoreDB does not answer');
  await expect(startServer(settings)).rejects.toThrow('has not finished');

  expect(await everythingIn(await restored(settings))).toEqual(await everythingIn(source));
});

describe('an archive is refused', () => {
  const inspect = async (bytes) => {
    await writeFile(path.join(folder, 'damaged'), bytes);
    return inspectBackup(path.join(folder, 'damaged'));
  };

  /** Makes a well-formed archive with a right checksum from entries that have been tampered with. */
  async function repacked(change) {
    const file = path.join(folder, 'repacked');
    await writeArchive(file, async (add) => {
      await readArchive(archive, async (entry) => {
        const changed = change({ name: entry.name, content: entry.content.toString('latin1') });
        if (changed)
          await add({ name: changed.name, content: Buffer.from(changed.content, 'latin1') });
      });
    });
    return inspectBackup(file);
  }
  const replacing = (from, to) => (entry) => ({
    ...entry,
    content: entry.content.replace(from, to),
  });

  it('when it is cut off, or has a changed byte', async () => {
    const whole = await readFile(archive);
    const flipped = Buffer.from(whole);
    flipped[whole.length >> 1] ^= 1;
    const edited = gzipSync(
      Buffer.from(gunzipSync(whole).toString('latin1').replace('Marina', 'Marine'), 'latin1'),
    );

    for (const bytes of [
      whole.subarray(0, 0),
      whole.subarray(0, -4),
      whole.subarray(0, 900),
      flipped,
      edited,
    ]) {
      await expect(inspect(bytes)).rejects.toThrow('The archive is damaged');
    }
  });

  it.each([
    ['lacks the key', (entry) => !entry.name.startsWith('files/keys/') && entry],
    ['its log has a gap', replacing(/\{"position":3,.*\n/, '')],
    [
      'an entry that no backup has',
      (entry) => ({ ...entry, name: entry.name.replace('logos', 'logos/../..') }),
    ],
    ['newer Roomledger', replacing('"format":1', '"format":2')],
    ['newer Roomledger', replacing('"RoomCreated"', '"RoomTeleported"')],
  ])('with "%s"', async (message, change) => {
    await expect(repacked(change)).rejects.toThrow(message);
  });
});

it('is complete while documents are being uploaded and filed', async () => {
  let isUploading = true;
  const uploading = Array.from({ length: 3 }, async () => {
    for (let sent = 0; isUploading && sent < 100; sent++) await upload(lease);
  });
  const busy = path.join(folder, 'busy.tar.gz');
  await backup(source.settings, busy).finally(() => (isUploading = false));
  await Promise.all(uploading);

  const service = await restored(await emptyTarget(), busy);
  const documents = await service.admin.list('documents');

  expect(documents.length).toBeGreaterThan(1);
  for (const document of documents) {
    expect((await processed(service.admin, document)).processing_status).toBe('ready');
    expect((await service.admin.download(`documents/${document.id}/content`)).content).toEqual(
      lease,
    );
  }
});

describe('the destination of a backup', () => {
  it.each([
    ['text', Buffer.from('Notes to keep')],
    ['something else that is gzipped', gzipSync('Notes to keep')],
  ])('is refused if it holds %s', async (_, content) => {
    const file = path.join(folder, 'notes');
    await writeFile(file, content);

    await expect(backup(source.settings, file)).rejects.toThrow('exists and is not a backup');
    expect(await readFile(file)).toEqual(content);
  });

  it('is refused if it is a folder', async () => {
    await expect(backup(source.settings, folder)).rejects.toThrow('is a folder');
  });

  it('may hold an empty file or an earlier backup, unless the installation is empty', async () => {
    const file = path.join(folder, 'nightly.tar.gz');
    await writeFile(file, '');
    const earlier = await backup(source.settings, file);
    await source.admin.create('properties', aProperty());
    await backup(source.settings, file);

    await expect(backup(await emptyTarget(), file)).rejects.toThrow('This installation is empty');
    expect((await inspectBackup(file)).events).toBeGreaterThan(earlier.events);
  });
});

it('does not finish a restore from another archive than the one that was checked', async () => {
  const [settings, later] = [await emptyTarget(), path.join(folder, 'later.tar.gz')];
  await backup(source.settings, later);

  await expect(restore(settings, later, await inspectBackup(archive))).rejects.toThrow(
    'was replaced',
  );
  await expect(startServer(settings)).rejects.toThrow('has not finished');
});

it('fails, and makes no archive, when it stalls while writers wait', async () => {
  const files = source.app.get(FileStore);
  let listings = 0;
  let answer;
  const stalling = Object.assign(Object.create(files), {
    async *list(bucket) {
      // The second listing is the one for which writers are held up.
      if (++listings === 2) answer = await source.admin.post('properties', aProperty());
      yield* files.list(bucket);
    },
  });
  const stalled = Object.assign(Object.create(source.app.get(Backup)), { files: stalling });

  const failure = await stalled.writeTo(path.join(folder, 'stalled')).catch((error) => error);

  expect(answer.status).toBe(201);
  expect(failure).toBeInstanceOf(Error);
  expect(await readdir(folder)).not.toContain('stalled');
}, 60_000);

it('names a file that the store has lost, and still backs up the rest', async () => {
  const file = path.join(folder, 'incomplete.tar.gz');
  expect((await backup(source.settings, file)).missing).toEqual([]);

  const { bucket, file_path } = await source.db
    .selectFrom('documents')
    .selectAll()
    .where('number', '=', 1)
    .executeTakeFirst();
  await source.app.get(FileStore).remove(`${bucket}/${file_path}`);

  expect((await backup(source.settings, file)).missing).toEqual([`${bucket}/${file_path}`]);
  expect((await inspectBackup(file)).events).toBeGreaterThan(0);
});

it('leaves no archive when a key is missing, or the destination cannot be written', async () => {
  const before = await readdir(folder);
  await expect(backup(source.settings, path.join(folder, 'no/such'))).rejects.toThrow(
    'cannot be written',
  );

  await source.app.get(FileStore).remove(`keys/${property.landlords[0].id}`);
  await expect(backup(source.settings, path.join(folder, 'keyless'))).rejects.toThrow('is missing');
  expect(await readdir(folder)).toEqual(before);
});
