import { useState } from 'react';
import { ownChanges, type Values } from './own-changes';
import { ApiError, hasStatus } from './request';

/** Thrown when an earlier attempt at this save, with other values, turns out to have succeeded. */
export class AlreadySaved extends ApiError {
  constructor() {
    super(
      'Your earlier save did go through, though its answer was lost. What you changed since has not been saved. Close this form, and check what was recorded.',
      409,
    );
  }
}

type Send<Result> = (body: object, idempotencyKey: string) => Promise<Result>;
type Correct<Result> = (saved: Result, changes: Values) => Promise<Result>;

/** crypto.randomUUID is missing on pages served over plain HTTP. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** True when the server has carried out another request under the same key. */
export function isKeyUsed(error: unknown): boolean {
  return hasStatus(error, 409) && 'Idempotency-Key' in error.fieldErrors;
}

const mayHaveSucceeded = (error: unknown) =>
  error instanceof ApiError && (error.status === 0 || error.status >= 500);

/** Lists and nested records may hold new people, whom a correction would create a second time. */
function isCorrectable(field: string, value: unknown, saved: object): boolean {
  const isPlain = value === null || ['string', 'number', 'boolean'].includes(typeof value);
  return field in saved && (isPlain || field === 'alternate_contacts');
}

/**
 * Sends every attempt at one save under one idempotency key, so that the server runs at most one.
 * If an earlier attempt succeeded but its response was lost, `correct` receives the fields changed
 * since.
 */
export function createSender<Result>() {
  const start = () => ({ key: newKey(), unanswered: [] as Values[], corrected: new Set<string>() });
  let attempts = start();

  /**
   * Replays each unanswered attempt. A replay writes nothing, and only the attempt that ran gets
   * its response.
   */
  async function findSuccessfulAttempt(send: Send<Result>) {
    for (const sent of attempts.unanswered) {
      try {
        return { sent, saved: await send(sent, attempts.key) };
      } catch (error) {
        if (!isKeyUsed(error)) throw error;
      }
    }
    throw new AlreadySaved();
  }

  async function sendChanges(body: Values, send: Send<Result>, correct: Correct<Result>) {
    const { sent, saved } = await findSuccessfulAttempt(send);
    const dropped = Object.keys(sent).filter((field) => !(field in body));
    // A list is compared both ways, since ownChanges overlooks the keys that an entry has lost.
    const changed = Object.keys({ ...ownChanges(body, sent), ...ownChanges(sent, body) });
    const fields = [...changed, ...dropped, ...attempts.corrected];
    if (!fields.every((field) => isCorrectable(field, body[field], saved as object))) {
      throw new AlreadySaved();
    }

    // This response may be lost too. A field that is then changed back has to be sent again.
    attempts.corrected = new Set(fields);
    return correct(saved, Object.fromEntries(fields.map((field) => [field, body[field]])));
  }

  async function attempt(body: Values, send: Send<Result>, correct?: Correct<Result>) {
    if (correct && attempts.corrected.size > 0) return sendChanges(body, send, correct);
    try {
      return await send(body, attempts.key);
    } catch (error) {
      if (mayHaveSucceeded(error)) attempts.unanswered.push(body);
      if (!isKeyUsed(error)) throw error;
      if (!correct) throw new AlreadySaved();
      return sendChanges(body, send, correct);
    }
  }

  return async (body: object, send: Send<Result>, correct?: Correct<Result>): Promise<Result> => {
    // The body is copied, because the form keeps mutating its values.
    const result = await attempt(JSON.parse(JSON.stringify(body)) as Values, send, correct);
    attempts = start();
    return result;
  };
}

/**
 * Gives a form or a dialog its sender. One that can send unrelated requests, such as the rent runs of
 * two months, names each request's `subject`, and each subject has a key of its own.
 */
export function useSendOnce<Result>(send: Send<Result>, correct?: Correct<Result>) {
  const [senders] = useState(() => new Map<string, ReturnType<typeof createSender<Result>>>());
  return (body: object, subject = '') => {
    const sender = senders.get(subject) ?? createSender<Result>();
    senders.set(subject, sender);
    return sender(body, send, correct);
  };
}
