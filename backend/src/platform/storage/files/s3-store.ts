import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BucketItem, Client } from 'minio';
import { SetupError, StoreUnavailable } from '../../errors.js';
import type { S3Settings } from '../../service-settings.js';
import { FileStore, type ListedFile } from './file-store.js';
import { RETRIES, s3Client } from './s3-client.js';

const MISSING = ['NoSuchKey', 'NoSuchBucket'];
/** A store may hang up on a large file as soon as it sees that the name is taken. */
const MAY_ALREADY_EXIST = ['PreconditionFailed', 'EPIPE', 'ECONNRESET'];
const BAD_CREDENTIALS = ['InvalidAccessKeyId', 'SignatureDoesNotMatch'];
const WRONG_REGION = [
  'AuthorizationHeaderMalformed',
  'PermanentRedirect',
  'IllegalLocationConstraintException',
  'InvalidRegion',
];

function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes(String((error as { code?: unknown }).code));
}

function explain(error: unknown): never {
  if (hasCode(error, ...BAD_CREDENTIALS)) {
    throw new SetupError('The store at S3_URL refuses S3_ACCESS_KEY and S3_SECRET_KEY.');
  }
  if (hasCode(error, ...WRONG_REGION)) {
    throw new SetupError(
      "The bucket at S3_URL is in another region; set S3_REGION, and use that region's host.",
    );
  }
  // Without s3:ListBucket, Amazon also answers AccessDenied for a missing file. It is still an
  // error here, since a forbidden key must never be mistaken for an erased key.
  if (hasCode(error, 'AccessDenied')) {
    throw new SetupError(
      'The store at S3_URL denies access; the policy of S3_ACCESS_KEY must allow s3:ListBucket, s3:GetObject, s3:PutObject and s3:DeleteObject.',
    );
  }
  throw new StoreUnavailable('The file store', error);
}

function ignoreMissing(error: unknown): undefined {
  return hasCode(error, ...MISSING) ? undefined : explain(error);
}

/** Amazon refuses a conditional write that overlaps another, and the client does not repeat that. */
async function retryingConflicts(write: () => Promise<unknown>): Promise<unknown> {
  for (let retries = 0; ; retries++) {
    try {
      return await write();
    } catch (error) {
      const isConflict = hasCode(error, 'ConditionalRequestConflict');
      if (!isConflict || retries === RETRIES.maximumRetryCount) throw error;
      await sleep(RETRIES.baseDelayMs * 2 ** retries * (1 + Math.random()));
    }
  }
}

/**
 * Keeps files in MinIO or S3. Each of the product's buckets is an S3 bucket. If the URL has a path,
 * each is a folder in the bucket that the path names, since bucket names on a shared service must
 * be unique.
 */
export class S3Store extends FileStore {
  private readonly client: Client;
  private readonly base: string[];

  constructor(settings: S3Settings) {
    super();
    this.client = s3Client(settings);
    this.base = new URL(settings.url).pathname.split('/').filter(Boolean);
  }

  read(name: string): Promise<Buffer | undefined> {
    return this.client
      .getObject(...this.locate(name))
      .then(buffer)
      .catch(ignoreMissing);
  }

  /** Buffers the file, since a slow client would trigger the socket timeout. Files are small. */
  async stream(name: string): Promise<Readable | undefined> {
    const content = await this.read(name);
    return content && Readable.from(content);
  }

  async writeIfAbsent(name: string, content: Buffer): Promise<Buffer> {
    try {
      await retryingConflicts(() => this.put(name, content, { 'If-None-Match': '*' }));
      return content;
    } catch (error) {
      const existing = hasCode(error, ...MAY_ALREADY_EXIST) && (await this.read(name));
      return existing || explain(error);
    }
  }

  async replace(name: string, content: Buffer): Promise<void> {
    await this.put(name, content, {}).catch(explain);
  }

  async remove(name: string): Promise<void> {
    await this.client.removeObject(...this.locate(name)).catch(ignoreMissing);
  }

  async *list(bucket: string): AsyncIterable<ListedFile> {
    const [realBucket, prefix] = this.locate(`${bucket}/`);
    const items: AsyncIterable<BucketItem> = this.client.listObjectsV2(realBucket, prefix, true);

    try {
      for await (const { name, lastModified } of items) {
        if (name) yield { name: `${bucket}/${name.slice(prefix.length)}`, writtenAt: lastModified };
      }
    } catch (error) {
      ignoreMissing(error);
    }
  }

  /** A bucket is made by the first file that needs it. */
  private async put(name: string, content: Buffer, headers: Record<string, string>): Promise<void> {
    const [bucket, key] = this.locate(name);
    const send = () => this.client.putObject(bucket, key, content, content.length, headers);

    try {
      await send();
    } catch (error) {
      if (!hasCode(error, 'NoSuchBucket')) throw error;
      await this.client.makeBucket(bucket, this.client.region).catch((failure: unknown) => {
        if (!hasCode(failure, 'BucketAlreadyOwnedByYou')) throw failure;
      });
      await send();
    }
  }

  private locate(name: string): [bucket: string, key: string] {
    const [bucket = '', ...key] = [...this.base, ...name.split('/')];
    return [bucket, key.join('/')];
  }
}
