import { textOf } from '../pdf.js';
import { EXPECTED_ACCESS } from './expected-access.js';
import { routesOf } from './routes.js';

/** The GET routes that a role may call. access-matrix.test.ts checks that the rest are closed. */
export const readingRoutes = ({ app }, role = 'viewer') =>
  routesOf(app).filter(
    ({ method, path, name }) =>
      method === 'GET' && path !== 'live' && (EXPECTED_ACCESS[name]?.includes(role) ?? true),
  );

/** Each of those routes, with each record that an administrator can list, now and at a past time. */
export async function everyAddress(service, past, role?) {
  const addresses = [];
  for (const { path } of readingRoutes(service, role)) {
    if (!path.includes('/:id')) {
      addresses.push(path);
      continue;
    }
    const { body: records } = await service.admin.get(path.split('/:id')[0]);
    for (const { id } of Array.isArray(records) ? records : []) {
      const address = path.replace(':id', id);
      addresses.push(address);
      if (path.endsWith(':id')) addresses.push(`${address}?as_of=${past}`);
    }
  }
  return addresses;
}

export async function textAt(client, address) {
  const { status, content } = await client.download(address);
  return status === 200 && address.endsWith('/pdf')
    ? String(await textOf(content))
    : content.toString();
}
