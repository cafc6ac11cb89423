import { ApiError, refusal, unreachable } from './request';

/** Long enough for any browser to have begun saving the file. */
const OBJECT_URL_LIFETIME_MS = 60_000;

export const requestFile = (path: string, token: string) =>
  fetchFile(path, { headers: { Authorization: `Bearer ${token}` } });

export async function fetchFile(path: string, init: RequestInit): Promise<File> {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw unreachable();
  });
  if (!response.ok) throw refusal(response.status, await response.json().catch(() => undefined));

  const disposition = response.headers.get('Content-Disposition') ?? '';
  const name = /filename="?([^";]+)/.exec(disposition)?.[1] ?? 'download';
  const content = await response.blob().catch(() => {
    throw new ApiError('The download broke off, so nothing was saved.', 0);
  });
  return new File([content], name, { type: content.type });
}

export function saveToDevice(file: File): void {
  const href = URL.createObjectURL(file);

  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MS);
}
