import { jest } from '@jest/globals';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { StoreUnavailable } from '../../errors.js';
import { s3Client } from './s3-client.js';
import { S3Store } from './s3-store.js';

const REGION = 'ap-southeast-1';
const KEYS = { accessKey: 'access', secretKey: 'secret' };
const CONTENT = Buffer.from('content');

/** What the mock answers first, a request each, as `[status, code]`. */
let failures;
let methods;

/** Gives the answers that Amazon documents, and that MinIO does not give on demand. */
const mock = createServer((request, response) => {
  methods.push(request.method);
  const isSigned = request.headers.authorization.includes(`/${REGION}/s3/`);
  const [status, code] = isSigned
    ? (failures.shift() ?? [request.method === 'DELETE' ? 204 : 200])
    : [400, 'AuthorizationHeaderMalformed'];

  request.resume().on('end', () => {
    response.writeHead(status).end(code ? `<Error><Code>${code}</Code></Error>` : CONTENT);
  });
});

const open = (settings = { region: REGION }) =>
  new S3Store({ url: `http://127.0.0.1:${mock.address().port}/bucket`, ...KEYS, ...settings });

beforeAll(() => once(mock.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => mock.close().closeAllConnections());
beforeEach(() => {
  [failures, methods] = [[], []];
  // The client prints a line for each retry.
  jest.spyOn(console, 'warn').mockImplementation(() => {});
});

describe('the region', () => {
  // Making a client sends nothing.
  it.each([
    ['s3.ap-southeast-1.amazonaws.com', 'ap-southeast-1'],
    ['s3-eu-west-1.amazonaws.com', 'eu-west-1'],
    ['s3.dualstack.ap-southeast-5.amazonaws.com', 'ap-southeast-5'],
    ['s3-fips.us-gov-west-1.amazonaws.com', 'us-gov-west-1'],
    ['s3.cn-northwest-1.amazonaws.com.cn', 'cn-northwest-1'],
    ['bucket.vpce-1a2b-3c4d.s3.us-east-2.vpce.amazonaws.com', 'us-east-2'],
    ['s3.amazonaws.com', undefined],
    ['minio.sg-office-1.example', undefined],
  ])('of %s is %s', (host, region) => {
    expect(s3Client({ url: `https://${host}/bucket`, ...KEYS }).region).toBe(region);
  });

  it('signs every request, and is not asked of the store', async () => {
    expect(await open().read('keys/one')).toEqual(CONTENT);
    expect(methods).toEqual(['GET']);
  });

  it.each([undefined, 'eu-west-1'])('is reported as a wrong S3_REGION when it is %s', (region) =>
    expect(open({ region }).read('keys/one')).rejects.toThrow(/another region; set S3_REGION/),
  );
});

describe.each([
  [409, 'ConditionalRequestConflict'],
  [500, 'InternalError'],
  [503, 'SlowDown'],
])('%i %s', (status, code) => {
  it('is retried, so the write succeeds', async () => {
    failures = [[status, code]];

    expect(await open().writeIfAbsent('keys/one', Buffer.from('ours'))).toEqual(
      Buffer.from('ours'),
    );
    expect(methods).toEqual(['PUT', 'PUT']);
  });

  it('returns the content of a writer that won meanwhile', async () => {
    failures = [
      [status, code],
      [412, 'PreconditionFailed'],
    ];

    expect(await open().writeIfAbsent('keys/one', Buffer.from('ours'))).toEqual(CONTENT);
  });

  it('makes the store unavailable when it persists', async () => {
    failures = Array(9).fill([status, code]);

    await expect(open().writeIfAbsent('keys/one', CONTENT)).rejects.toThrow(StoreUnavailable);
    expect(methods).toHaveLength(4);
  });
});

it.each(['read', 'remove'])('tries to %s again when told to slow down', async (action) => {
  failures = [[503, 'SlowDown']];
  await open()[action]('keys/one');

  expect(methods).toHaveLength(2);
});

it('blames the policy for a 403, and never takes it for a missing file', async () => {
  failures = [[403, 'AccessDenied']];

  await expect(open().read('keys/none')).rejects.toThrow(/policy .* s3:ListBucket/);
});
