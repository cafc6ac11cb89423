import { fetchFile } from '../api/files';
import { ApiError, request, unreachable } from '../api/request';

/** A phone that has lost its signal can leave a request waiting for minutes. */
const TIMEOUT_MS = 45_000;

export async function post<Body>(
  path: string,
  values: { token: string } & Record<string, unknown>,
) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const init = { method: 'POST', body: JSON.stringify(values), signal };
  const { json } = await request<Body>(`/api/signing/${path}`, init).catch((error: unknown) => {
    throw error instanceof ApiError ? error : unreachable();
  });
  return json;
}

export const getFile = (token: string) =>
  fetchFile('signing/file', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ token }),
  });
