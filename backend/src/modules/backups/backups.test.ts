import { randomUUID } from 'node:crypto';
import { mkdir, mkdtemp, readdir, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { jest } from '@jest/globals';
import { sql } from 'kysely';
import { createTestDatabase } from '../../../test/database.js';
import { linkedTo, processed, until } from '../../../test/documents.js';
import { aProperty, aTenancy, homeWithRooms } from '../../../test/examples.js';
import { aPdf, formWith } from '../../../test/sample-files.js';
import { newInstallation, startService } from '../../../test/service.js';
import { backup, inspectBackup, restore } from '../../maintenance.js';
import { Backup } from '../../platform/eventing/backup/backup.js';
import { FileStore } from '../../platform/storage/files/file-store.js';
import { BackupFolder } from './backup-folder.js';
import { BackupJob } from './backup-job.js';

const cleanUps = [];
let root, folder;

beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'roomledger-backups-'));
  folder = join(root, 'nightly');
  cleanUps.push(() => rm(root, { recursive: true }));

  // Names differ by the second, and these tests make backups faster than that.
  const { fileFor } = BackupFolder.prototype;
  let seconds = 0;
  jest.spyOn(BackupFolder.prototype, 'fileFor').mockImplementation(function (instant) {
    return fileFor.call(this, new Date(instant.getTime() + 1000 * seconds++));
  });
});

afterEach(async () => {
  jest.restoreAllMocks();
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function install(overrides = {}, createDatabase?) {
  const given = { backups: { folder, keep: 2 }, runsJobs: false, ...overrides };
  const { settings, remove } = await newInstallation(given, createDatabase);
  cleanUps.push(remove);
  return settings;
}

/** Unless `runsJobs` is given, the job runs only when a test calls `tick`. */
async function start(settings) {
  const service = await startService(settings);
  cleanUps.push(service.stop);
  const { admin, app, db } = service;
  const status = () => admin.read('system/backups');
  const tick = (stop = new AbortController().signal) => app.get(BackupJob).run(stop);

  return {
    ...service,
    status,
    tick,
    alerts: async (client = admin) =>
      (await client.read('notifications')).alerts.filter(({ kind }) => kind.startsWith('backup')),
    age: (by) => sql`update backups set made_at = made_at - ${by}::interval`.execute(db),
    async backUpNow() {
      expect((await admin.post('system/backups')).status).toBe(202);
      await tick();
      return status();
    },
  };
}

const inFolder = async () => (await readdir(folder)).sort().map((name) => join(folder, name));

it('backs up at the start, and a restore has the same data but claims no backup', async () => {
  const settings = await install({ backups: undefined, runsJobs: true });
  const { admin, stop } = await startService(settings);
  const { property, room } = await homeWithRooms(admin, ['CMR']);
  await admin.create('tenancies', aTenancy(room));
  const pdf = await aPdf();
  const form = formWith('lease.pdf', pdf, linkedTo(property));
  const document = await processed(admin, await admin.create('documents', form));
  await stop();

  const source = await start({ ...settings, backups: { folder, keep: 1 } });
  const { file, size_bytes } = await until(async () => {
    const { last, is_pending } = await source.status();
    return !is_pending && last;
  });
  expect(await inFolder()).toEqual([file]);
  expect(await stat(file)).toMatchObject({ mode: 0o100600, size: size_bytes });
  expect((await stat(folder)).mode & 0o777).toBe(0o700);
  expect(await source.alerts()).toEqual([]);

  const target = await install({ backups: { folder, keep: 1 } }, createTestDatabase);
  await restore(target, file, await inspectBackup(file));
  const copy = await start(target);
  for (const resource of ['properties', 'rooms', 'tenancies', 'tenants', 'documents']) {
    expect(await copy.admin.read(resource)).toEqual(await source.admin.read(resource));
  }
  const { content } = await copy.admin.download(`documents/${document.id}/content`);
  expect(Buffer.compare(content, pdf)).toBe(0);
  expect((await copy.status()).last).toBeNull();
  expect(await copy.alerts()).toMatchObject([{ subject: 'Your data has no backup' }]);

  await copy.tick();
  expect(await inFolder()).toEqual([file, (await copy.status()).last.file].sort());
});

it('makes one backup a night between two servers, and keeps only the newest of its own', async () => {
  const settings = await install();
  const [one, other] = [await start(settings), await start(settings)];
  await mkdir(folder);
  const foreign = ['notes.txt', 'roomledger-2020-01-01-030000-00000000.tar.gz'].map((name) =>
    join(folder, name),
  );
  for (const file of foreign) await writeFile(file, 'Not ours');
  const byHand = join(folder, 'by-hand.tar.gz');
  await backup(settings, byHand);
  await one.tick();
  expect(await inFolder()).toEqual([byHand, ...foreign]);

  const made = [];
  for (let night = 0; night < 3; night++) {
    await one.age('1 day');
    await Promise.all([one.tick(), other.tick(), one.tick()]);
    await other.tick();
    made.push((await other.status()).last.file);
  }
  expect(BackupFolder.prototype.fileFor).toHaveBeenCalledTimes(3);
  expect(await inFolder()).toEqual([byHand, ...foreign, ...made.slice(1)]);
});

it('starts without its folder, tells administrators alone, and tries again later', async () => {
  folder = join(root, 'disk', 'nightly');
  const service = await start(await install());
  await service.tick();
  expect(await service.alerts()).toEqual([
    {
      kind: 'backup_failed',
      subject: 'The last backup failed',
      message: `The folder ${folder} does not exist. Create or mount it, or correct BACKUP_DIR.`,
    },
  ]);
  expect(await service.alerts(await service.signInAs('viewer'))).toEqual([]);

  await mkdir(join(root, 'disk'));
  await service.tick();
  expect((await service.status()).last).toBeNull();

  const earlier = new Date(Date.now() - 16 * 60_000);
  service.app.get(BackupJob).startedAt = new Date(0);
  await sql`update backup_schedule set failed_at = ${earlier}`.execute(service.db);
  await service.tick();
  expect(await inFolder()).toHaveLength(1);
  expect(await service.alerts()).toEqual([]);

  await rm(folder, { recursive: true });
  await service.tick();
  expect(await service.alerts()).toMatchObject([{ kind: 'backup_failed' }]);
  const restarted = await start(service.settings);
  await mkdir(folder);
  await restarted.tick();
  expect(await service.alerts()).toEqual([]);
});

it('removes nothing after a backup that does not read back, or has no room', async () => {
  const service = await start(await install({ backups: { folder, keep: 1 } }));
  const { last } = await service.backUpNow();

  const archiver = service.app.get(Backup);
  const { writeTo } = Backup.prototype;
  let entries = 0;
  jest.spyOn(archiver, 'writeTo').mockImplementationOnce((file) =>
    writeTo.call(archiver, file, async () => {
      if (++entries !== 2) return;

      // Overwrites the gzip header on the disk, behind the writer's back.
      const partial = async () => (await inFolder()).find((name) => name.endsWith('.partial'));
      const written = await until(partial);
      await until(async () => (await stat(written)).size > 0);
      await writeFile(written, 'XX', { flag: 'r+' });
    }),
  );
  expect(await service.backUpNow()).toMatchObject({
    last,
    problem: { kind: 'backup_failed', message: expect.stringContaining('damaged') },
  });
  expect(await inFolder()).toEqual([last.file]);

  await sql`update backups set size_bytes = 1e15`.execute(service.db);
  expect((await service.backUpNow()).problem.message).toMatch(/^The disk that holds .+ too full/);
  expect(await inFolder()).toEqual([last.file]);
});

it('begins again after a stop, and clears away its own half-written files', async () => {
  const service = await start(await install());
  const { last } = await service.backUpNow();
  const [own, foreign] = [last.file, join(folder, 'by-hand.tar.gz')].map(
    (file) => `${file}.${randomUUID()}.partial`,
  );

  await service.admin.post('system/backups');
  await service.tick(AbortSignal.abort());
  expect(await service.status()).toMatchObject({ last, is_pending: true, problem: null });

  for (const file of [own, foreign]) await writeFile(file, 'Half');
  await service.tick();
  expect(await inFolder()).toEqual([foreign, last.file, (await service.status()).last.file]);
});

it('keeps the last complete backup while the file store lacks a file', async () => {
  const service = await start(await install({ backups: { folder, keep: 1 } }));
  const property = await service.admin.create('properties', aProperty());
  await service.admin.create('documents', formWith('lease.pdf', await aPdf(), linkedTo(property)));
  const complete = (await service.backUpNow()).last;

  const files = service.app.get(FileStore);
  for await (const { name } of files.list('incoming')) await files.remove(name);
  await service.backUpNow();
  const { last, problem } = await service.backUpNow();

  expect(problem.subject).toBe('The last backup lacks 1 file');
  expect(await inFolder()).toEqual([complete.file, last.file]);
});

it('reports a nightly backup that is late, and replaces one that has gone', async () => {
  const service = await start(await install());
  await service.admin.create('properties', aProperty());
  await service.tick();
  await rm((await service.status()).last.file);
  expect(await service.alerts()).toMatchObject([{ subject: 'The last backup is missing' }]);

  await service.tick();
  await service.age('25 hours');
  expect(await service.alerts()).toEqual([]);
  await service.age('2 hours');
  expect(await service.alerts()).toMatchObject([{ kind: 'backup_missing' }]);
});

describe('without BACKUP_DIR', () => {
  it('warns once there is data, unless a recent backup from the command line is in place', async () => {
    const service = await start(await install({ backups: undefined }));
    await service.signInAs('viewer');
    expect(await service.alerts()).toEqual([]);
    expect((await service.admin.post('system/backups')).status).toBe(409);

    await service.admin.create('properties', aProperty());
    expect(await service.alerts()).toMatchObject([
      { kind: 'backup_missing', message: expect.stringContaining('Set BACKUP_DIR') },
    ]);

    const file = join(root, 'monday.tar.gz');
    await backup(service.settings, file);
    await service.age('7 days');
    expect(await service.alerts()).toEqual([]);
    await service.age('2 days');
    expect((await service.alerts())[0].subject).toMatch(/^No backup has been made since /);

    await backup(service.settings, file);
    expect(await service.status()).toMatchObject({ last: { file }, problem: null });
    await truncate(file, 10);
    expect((await service.alerts())[0].message).toContain(`${basename(file)} has been moved`);
  });

  it('leaves the demo in peace', async () => {
    const service = await start(await install({ backups: undefined, isDemo: true }));
    await service.admin.create('properties', aProperty());
    expect(await service.alerts()).toEqual([]);
  });
});
