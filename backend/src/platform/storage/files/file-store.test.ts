import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { freshS3, IS_ON_STACK } from '../../../../test/stack/settings.js';
import { FolderStore } from './folder-store.js';
import { S3Store } from './s3-store.js';

const root = await mkdtemp(path.join(tmpdir(), 'roomledger-files-'));
afterAll(() => rm(root, { recursive: true }));

const s3At = (change) => {
  const settings = freshS3();
  return new S3Store({ ...settings, url: change(settings.url) });
};

const STORES = IS_ON_STACK
  ? [
      ['S3, with a bucket for each', () => s3At((url) => new URL(url).origin)],
      ['S3, in one bucket', () => s3At((url) => url)],
      ['S3, in a folder of one bucket', () => s3At((url) => `${url}/our/part/`)],
    ]
  : [['a folder', () => new FolderStore(root)]];

describe.each(STORES)('%s', (_, open) => {
  let store, bucket;
  beforeEach(() => {
    store = open();
    bucket = `b-${randomUUID()}`;
  });

  async function listed(name = bucket) {
    const files = [];
    for await (const file of store.list(name)) files.push(file);
    return files.sort((one, other) => one.name.localeCompare(other.name));
  }

  it.each([0, 32, 10_000_000])('gives back %i bytes, and keeps the first write', async (size) => {
    const [name, content] = [`${bucket}/2026/a file+1.pdf`, randomBytes(size)];

    const answers = [
      await store.writeIfAbsent(name, content),
      await store.writeIfAbsent(name, randomBytes(size + 1)),
      await store.read(name),
      await buffer(await store.stream(name)),
    ];

    expect(answers.map((answer) => content.equals(answer))).toEqual([true, true, true, true]);
  });

  it('stores one of several concurrent writes, and returns its content to every writer', async () => {
    for (const name of ['first', 'second', 'third'].map((key) => `${bucket}/${key}`)) {
      const offers = Array.from({ length: 12 }, () => randomBytes(32));
      const answers = await Promise.all(offers.map((offer) => store.writeIfAbsent(name, offer)));

      const stored = await store.read(name);
      expect(offers.filter((offer) => offer.equals(stored))).toHaveLength(1);
      expect(answers.filter((answer) => answer.equals(stored))).toHaveLength(12);
    }
  });

  it('finds nothing in a bucket that has never been written to', async () => {
    await store.remove(`${bucket}/none`);

    expect(await store.read(`${bucket}/none`)).toBeUndefined();
    expect(await store.stream(`${bucket}/none`)).toBeUndefined();
    expect(await listed()).toEqual([]);
  });

  it('frees a name when its file is removed', async () => {
    const name = `${bucket}/key`;
    await store.writeIfAbsent(name, Buffer.from('old'));
    await store.remove(name);
    await store.remove(name);

    expect(await store.read(name)).toBeUndefined();
    expect(String(await store.writeIfAbsent(name, Buffer.from('new')))).toBe('new');
  });

  it('replaces a file, or makes it, and leaves nothing of the old one', async () => {
    const name = `${bucket}/key`;
    await store.replace(name, Buffer.from('old'));
    await store.replace(name, Buffer.from('new'));

    expect(String(await store.read(name))).toBe('new');
    expect(await listed()).toHaveLength(1);
  });

  it('lists a bucket at every depth, and not the one whose name starts the same', async () => {
    const names = [`${bucket}/a`, `${bucket}/b/c/d`];
    for (const name of [...names, `${bucket}-2/e`]) await store.writeIfAbsent(name, randomBytes(1));

    const files = await listed();
    expect(files.map(({ name }) => name)).toEqual(names);
    expect(Math.abs(files[0].writtenAt - Date.now())).toBeLessThan(3_600_000);
  });
});

it("removes a file's own temporary files from a folder, and no others", async () => {
  const store = new FolderStore(root);
  await store.writeIfAbsent('drafts/a', randomBytes(1));
  for (const name of ['a.1.draft', 'ab.1.draft'])
    await writeFile(path.join(root, 'drafts', name), '');

  await store.remove('drafts/a');
  expect(await readdir(path.join(root, 'drafts'))).toEqual(['ab.1.draft']);
});
