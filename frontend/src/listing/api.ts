import { ApiError, request, unreachable } from '../api/request';

const TIMEOUT_MS = 20_000;

/** Reads a route, or posts to it if there is a body. It sends nobody's session. */
export async function callListing<Answer>(path: string, body?: object): Promise<Answer> {
  const init = body && { method: 'POST', body: JSON.stringify(body) };
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    return (await request<Answer>(`/api/listing/${path}`, { ...init, signal })).json;
  } catch (error) {
    if (!(error instanceof ApiError)) throw unreachable();
    throw error.status === 404 ? new ApiError('This page is no longer available.', 404) : error;
  }
}
