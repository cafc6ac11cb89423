/** Where the staff's pages are. */
export const APP_ROOT = '/aliens';

/** Keeps a QR code of a link coarse enough to scan from a small label. */
const MAX_ORIGIN_LENGTH = 100;

/** `https://rooms.example.com`, from a web address that has no path, query or password. */
export function parseOrigin(text: unknown): string | undefined {
  if (typeof text !== 'string' || !/^https?:\/\/[^\s/\\?#@]+\/?$/i.test(text)) return undefined;

  const origin = URL.canParse(text) ? new URL(text).origin : undefined;
  return origin && origin.length <= MAX_ORIGIN_LENGTH ? origin : undefined;
}
