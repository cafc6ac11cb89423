import { readFileSync } from 'node:fs';
import { AssumeRoleProvider } from 'minio/dist/esm/AssumeRoleProvider.mjs';
import { S3Store } from '../../src/platform/storage/files/s3-store.js';
import { startMinio } from './servers.js';

const REGION = 'ap-southeast-1';
const DOC = readFileSync(new URL('../../../docs/reference/scaling.md', import.meta.url), 'utf8');
const [, POLICY] = /```json\n([^`]+)```/.exec(DOC);

let minio;
beforeAll(async () => (minio = await startMinio(undefined, REGION)));
afterAll(() => minio?.remove());

const open = (bucket, region = REGION) =>
  new S3Store({ ...minio.s3, url: `${minio.url}/${bucket}`, region });

/** A store whose credentials have the documented policy, and no other right. */
async function withPolicy(bucket) {
  const store = open(bucket);
  await store['client'].setCredentialsProvider(
    new AssumeRoleProvider({ ...minio.s3, stsEndpoint: minio.url, region: REGION, policy: POLICY }),
  );
  return store;
}

it('does everything in a regional bucket with the documented policy, and nothing outside it', async () => {
  for (const bucket of ['our-bucket', 'other']) await open(bucket).replace('a/b', Buffer.from(''));
  const store = await withPolicy('our-bucket');

  expect(await store.read('keys/one')).toBeUndefined();
  await store.writeIfAbsent('keys/one', Buffer.from('first'));
  expect(String(await store.writeIfAbsent('keys/one', Buffer.from('second')))).toBe('first');
  expect((await store.list('keys')[Symbol.asyncIterator]().next()).value.name).toBe('keys/one');
  await store.remove('keys/one');
  expect(await store.read('keys/one')).toBeUndefined();

  await expect((await withPolicy('other')).read('a/b')).rejects.toThrow('denies access');
});

it('names S3_REGION when the store is in another region', () =>
  expect(open('our-bucket', 'eu-west-1').read('a/b')).rejects.toThrow('set S3_REGION'));
