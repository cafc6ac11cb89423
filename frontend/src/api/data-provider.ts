import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider } from 'react-admin';
import { authorizedRequest } from './session/session';

const API_ROOT = '/api';

function keyHeader(idempotencyKey?: string): HeadersInit {
  return idempotencyKey ? { 'Idempotency-Key': idempotencyKey } : {};
}

function keyedProvider(meta?: unknown) {
  const headers = keyHeader((meta as { idempotencyKey?: string } | undefined)?.idempotencyKey);
  return simpleRestProvider(API_ROOT, (url: string, init?: RequestInit) =>
    authorizedRequest(url, { ...init, headers }),
  );
}

export const dataProvider: DataProvider = {
  ...simpleRestProvider(API_ROOT, authorizedRequest),
  create: (resource, params) => keyedProvider(params.meta).create(resource, params),
  update: (resource, params) => keyedProvider(params.meta).update(resource, params),
};

/** Reads a route that is neither a list nor a record, such as a history. */
export async function getJson<Result>(path: string): Promise<Result> {
  return (await authorizedRequest<Result>(`${API_ROOT}/${path}`)).json;
}

async function write<Result>(method: string, path: string, body?: object, key?: string) {
  const init = { method, body: JSON.stringify(body), headers: keyHeader(key) };
  return (await authorizedRequest<Result>(`${API_ROOT}/${path}`, init)).json;
}

/** Updates something outside a record's form, such as the settings. */
export function putJson<Result>(path: string, body: object, idempotencyKey?: string) {
  return write<Result>('PUT', path, body, idempotencyKey);
}

export function deleteJson<Result>(path: string, idempotencyKey?: string) {
  return write<Result>('DELETE', path, undefined, idempotencyKey);
}

/** Sends a command that is not a plain create, such as a restore. */
export function postJson<Result>(path: string, body: object = {}, idempotencyKey?: string) {
  return write<Result>('POST', path, body, idempotencyKey);
}
