import { loadFontsFor } from '../ui/theme/fonts';
import type { ErrorBody } from './generated/types';

/** A refusal by the server, or with status 0 a request that got no answer. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly fieldErrors: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** True when the same request may well succeed a moment later. */
export function isTemporary(error: unknown): boolean {
  return hasStatus(error, 0, 502, 503, 504);
}

export function messageOf(error: unknown): string {
  return error instanceof ApiError ? error.message : 'An unexpected error occurred';
}

export interface Answer<Body> {
  status: number;
  headers: Headers;
  body: string;
  json: Body;
}

/** One JSON exchange with the server. Anything but a success is thrown as an ApiError. */
export async function request<Body>(url: string, init: RequestInit = {}): Promise<Answer<Body>> {
  const headers = new Headers(init.headers);
  if (typeof init.body === 'string') headers.set('Content-Type', 'application/json');

  let response: Response;
  let body: string;
  try {
    response = await fetch(url, { ...init, headers });
    body = await response.text();
  } catch (error) {
    if (init.signal?.aborted) throw error;
    throw unreachable();
  }

  loadFontsFor(body);
  const { status } = response;
  const json = parseJson(body);
  if (response.ok) return { status, headers: response.headers, body, json: json as Body };

  throw refusal(status, json);
}

export const unreachable = () => new ApiError('The server could not be reached.', 0);

export function refusal(status: number, json: unknown): ApiError {
  const problem = json as ErrorBody | undefined;
  const message = problem?.message ?? `The server answered ${status}.`;
  return new ApiError(message, status, problem?.errors);
}

/** A proxy in front of the server may answer with HTML, and a 204 with nothing. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
