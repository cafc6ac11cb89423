import { randomUUID } from 'node:crypto';

export const freshStream = () => `test-${randomUUID()}`;

/** Settings for a fresh stream on the server at EVENTSTORE_URL, or none when that is not set. */
export function eventStoreSettings() {
  const eventStoreUrl = process.env.EVENTSTORE_URL;
  if (!eventStoreUrl) return {};

  return { eventStoreUrl, eventStoreOptions: { stream: freshStream(), timeoutMs: 30_000 } };
}
