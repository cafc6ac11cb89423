/** Calls the API over HTTP, as an outside script would. */
export class Client {
  constructor(
    readonly url: string,
    readonly session?,
  ) {}

  /** A string, bytes or a form are sent as they are, and anything else as JSON. */
  async send(method, path, body?, headers = {}) {
    const isForm = body instanceof FormData;
    const isRaw = isForm || typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(`${this.url}/api/${path}`, {
      method,
      body: body === undefined || isRaw ? body : JSON.stringify(body),
      headers: {
        ...(body !== undefined && !isForm && { 'Content-Type': 'application/json' }),
        ...(this.session && { Authorization: `Bearer ${this.session.access_token}` }),
        ...headers,
      },
    });
    return {
      status: response.status,
      headers: response.headers,
      body: JSON.parse(await response.text()),
    };
  }

  async download(path) {
    const headers = this.session && { Authorization: `Bearer ${this.session.access_token}` };
    const response = await fetch(new URL(path, `${this.url}/api/`), { headers });
    const content = Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: response.headers, content };
  }

  get = (path) => this.send('GET', path);
  post = (path, body?, headers?) => this.send('POST', path, body, headers);
  put = (path, body, headers?) => this.send('PUT', path, body, headers);
  delete = (path, headers?) => this.send('DELETE', path, undefined, headers);

  /* These return the body, and fail the test unless the request succeeds. */

  read = (path) => successful(this.get(path));
  create = (path, body?) => successful(this.post(path, body));
  correct = (path, body) => successful(this.put(path, body));
  remove = (path) => successful(this.delete(path));
  list = (resource, parameters = {}) => this.read(listPath(resource, parameters));

  async signIn({ email, password, two_factor_code = undefined }) {
    const grant = { grant_type: 'password', email, password, two_factor_code };
    const session = await this.create('auth/token', grant);
    return new Client(this.url, session);
  }
}

async function successful(request) {
  const { status, body } = await request;
  if (status >= 300) throw new Error(`The request got ${status}: ${JSON.stringify(body)}`);
  return body;
}

export function listPath(resource, parameters) {
  const encoded = Object.entries(parameters).map(([name, value]) => [name, JSON.stringify(value)]);
  return `${resource}?${new URLSearchParams(encoded)}`;
}
