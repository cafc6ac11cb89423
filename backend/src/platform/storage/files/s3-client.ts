import http from 'node:http';
import https from 'node:https';
import { Client } from 'minio';
import type { S3Settings } from '../../service-settings.js';

/** The client has no timeout of its own, so a store that hangs would hang its callers too. */
const SOCKET_TIMEOUT_MS = 4000;

/** The client repeats a request that gets 500, 503 or the like, within 1.4 s of pauses in all. */
export const RETRIES = { maximumRetryCount: 3, baseDelayMs: 50 };

/** The client does not take the region from the host, and Amazon refuses a wrong region. */
const AMAZON_REGION = /[.-]([a-z]{2}(?:-[a-z]+)+-\d+)(?:\.vpce)?\.amazonaws\.com(?:\.cn)?$/;

function transportWithTimeout(transport: typeof http | typeof https): Pick<typeof http, 'request'> {
  const request = (
    options: http.RequestOptions,
    onResponse: (response: http.IncomingMessage) => void,
  ) => {
    // MinIO closes the connection without notice after refusing a write, so writes use their own.
    const agent = options.method === 'PUT' ? false : options.agent;
    const sent = transport.request({ ...options, agent, timeout: SOCKET_TIMEOUT_MS }, onResponse);
    // MinIO does the same after a 403, which would make the store seem to be down.
    sent.on('response', ({ statusCode }) => (sent.shouldKeepAlive &&= statusCode !== 403));
    return sent.on('timeout', () => sent.destroy(new Error('The store did not answer in time')));
  };
  return { request: request as typeof http.request };
}

export function s3Client({ url, accessKey, secretKey, region }: S3Settings): Client {
  const { protocol, hostname, port } = new URL(url);
  const useSSL = protocol === 'https:';

  return new Client({
    endPoint: hostname,
    port: port ? Number(port) : undefined,
    useSSL,
    accessKey,
    secretKey,
    region: region ?? AMAZON_REGION.exec(hostname)?.[1],
    transport: transportWithTimeout(useSSL ? https : http),
    retryOptions: RETRIES,
  });
}
