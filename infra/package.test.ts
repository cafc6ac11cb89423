import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { booksOf } from '../backend/test/books.js';
import { Client } from '../backend/test/client.js';
import { linkedTo, readyDocument } from '../backend/test/documents.js';
import { exportFile } from '../backend/test/exports.js';
import { importFile } from '../backend/test/imports.js';
import { textOf } from '../backend/test/pdf.js';
import { readyPhoto } from '../backend/test/photos.js';
import { ADMIN, cleanUp, Launcher, ROOT, temporaryFolder } from './test/launcher.js';

async function npm(args, cwd) {
  // A package that Swagger UI depends on would otherwise report each install.
  const env = { ...process.env, SCARF_ANALYTICS: 'false' };
  return (await promisify(execFile)('npm', args, { cwd, env })).stdout;
}

async function tarball() {
  const folder = temporaryFolder();
  await npm(['pack', '--pack-destination', folder], ROOT);
  return join(folder, readdirSync(folder)[0]);
}

/** A git URL installs the last commit, not the working tree. */
const gitUrl = async () => `git+${pathToFileURL(ROOT)}`;

const SOURCES = [
  ['a tarball', tarball],
  ['a git URL', gitUrl],
];

describe.each(SOURCES)('installed from %s', (_, source) => {
  let prefix;
  let dataDir;
  let server;
  let admin;

  function roomledger(...args) {
    const env = { DATA_DIR: dataDir, ADMIN_PASSWORD: ADMIN.password };
    return new Launcher([join(prefix, 'node_modules/.bin/roomledger'), ...args], env, prefix);
  }

  beforeAll(async () => {
    [prefix, dataDir] = [temporaryFolder(), temporaryFolder()];
    const quickly = ['--prefer-offline', '--no-audit', '--no-fund'];
    await npm(['install', '--prefix', prefix, ...quickly, await source()], prefix);

    server = roomledger('start');
    admin = await new Client(await server.ready()).signIn(ADMIN);
  });

  afterAll(cleanUp);

  it('holds no tests, fixtures, sources or source maps', () => {
    const files = readdirSync(join(prefix, 'node_modules/roomledger'), { recursive: true });
    const own = files.filter((file) => !file.startsWith('node_modules'));
    const unwanted = /\b(test|spec|e2e|fixtures|samples|bench|tooling)\b|\.(tsx?|map|snap)$/;

    expect(own).toContain('docs/reference/operating.md');
    expect(own.filter((file) => unwanted.test(file))).toEqual([]);
  });

  it.each(['/login', '/api/docs'])('serves %s, and the files that it names', async (path) => {
    const page = new URL(path, admin.url);
    const html = await (await fetch(page)).text();
    const files = [...html.matchAll(/(?:src|href)=["'](\S+\.(?:js|css|svg))["']/g)];

    expect(files.length).toBeGreaterThan(1);
    for (const [, file] of files) {
      const { status, headers } = await fetch(new URL(file, page));
      const isPage = headers.get('content-type').includes('html');
      expect({ file, status, isPage }).toEqual({ file, status: 200, isPage: false });
    }
  });

  it('prints a PDF with each of its fonts', async () => {
    const tenants = [{ contact_first_name: 'முருகன்', contact_last_name: '陈美玲' }];
    const tenancy = await booksOf({ admin }).letRoom({ tenants });
    const lines = [{ description: 'A new key 🔑', amount: 15 }];
    const invoice = await admin.create('invoices', { tenancy_id: tenancy.id, lines });

    const [text] = await textOf((await admin.download(`invoices/${invoice.id}/pdf`)).content);

    expect(text).toContain('முருகன் 陈美玲');
    expect(text).toContain('A new key 🔑');
  });

  it('writes a workbook, and reads it back', async () => {
    const person = { contact_first_name: 'Arjun', personal_email: 'arjun@example.com' };
    await admin.create('landlords', person);
    const workbook = await exportFile(admin, 'landlords', { filter: { q: 'Arjun' } }, 'xlsx');

    const { body } = await importFile(admin, 'landlords', workbook);

    expect(body).toMatchObject({ created: 0, unchanged: 1, errors: [] });
  });

  it('runs the job that checks a document', async () => {
    const { property } = await booksOf({ admin }).newHome([]);

    expect((await readyDocument(admin, linkedTo(property))).processing_status).toBe('ready');
  });

  it('makes the thumbnail of a photo', async () => {
    const { property } = await booksOf({ admin }).newHome([]);
    const photo = await readyPhoto(admin, 'property', property);

    const { status, headers } = await admin.download(`documents/${photo.id}/thumbnail`);

    expect([status, headers.get('Content-Type')]).toEqual([200, 'image/jpeg']);
  });

  it('verifies its log, and stops cleanly', async () => {
    expect(await roomledger('verify').exited).toBe(0);
    expect(await server.stop()).toBe(0);
  });

  // The whole demo takes about a minute to make.
  it('opens the demo', async () => {
    const url = await roomledger('start', '--demo').ready(300_000);
    const visitor = await new Client(url).signIn(ADMIN);

    expect(await visitor.list('rooms')).toHaveLength(100);
  });
});
