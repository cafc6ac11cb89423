import { Agent, request } from 'node:http';

export interface Call {
  method?: 'POST' | 'PUT';
  path: string;
  body?: object;
}

export interface Answer {
  chunks: Buffer[];
  range: string | undefined;
  ms: number;
}

/** Plain node:http, since the caller shares the cores with what it measures. */
export class Client {
  private readonly agent = new Agent({ keepAlive: true });
  private readonly headers;

  constructor(
    readonly url: string,
    token?: string,
  ) {
    const signedIn = token && { Authorization: `Bearer ${token}` };
    this.headers = { 'Content-Type': 'application/json', ...signedIn };
  }

  /** An error status throws, so that no failed request is ever timed. */
  send({ method, path, body }: Call): Promise<Answer> {
    const { agent, headers } = this;
    const start = performance.now();

    return new Promise((resolve, reject) => {
      const call = request(this.url + path, { method, agent, headers }, (response) => {
        const { statusCode = 500, headers } = response;
        const chunks: Buffer[] = [];
        response.on('data', (chunk: Buffer) => chunks.push(chunk));
        response.on('error', reject).on('end', () => {
          if (statusCode < 300) {
            resolve({ chunks, range: headers['content-range'], ms: performance.now() - start });
          } else {
            reject(new Error(`${path} got ${statusCode}: ${Buffer.concat(chunks).toString()}`));
          }
        });
      });
      call.on('error', reject).end(body && JSON.stringify(body));
    });
  }

  async json<Body>(call: Call): Promise<Body> {
    return bodyOf(await this.send(call)) as Body;
  }

  post<Body = { id: string }>(route: string, body: object): Promise<Body> {
    return this.json({ method: 'POST', path: `/api/${route}`, body });
  }
}

export function bodyOf({ chunks }: Answer): unknown {
  return JSON.parse(Buffer.concat(chunks).toString());
}

export function listPath(resource: string, query: Record<string, unknown>): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) parameters.set(name, JSON.stringify(value));
  return `/api/${resource}?${parameters.toString()}`;
}
