import { useState } from 'react';
import { ownChanges, type Values } from './own-changes';
import { ApiError, hasStatus } from './request';

/** A save that is refused because an earlier try, with other values, was carried out. */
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

const mayHaveLanded = (error: unknown) =>
  error instanceof ApiError && (error.status === 0 || error.status >= 500);

/** Other lists, and nested records, may hold new people, who would be created a second time. */
function isCorrectable(field: string, value: unknown, saved: object): boolean {
  const isPlain = value === null || ['string', 'number', 'boolean'].includes(typeof value);
  return field in saved && (isPlain || field === 'alternate_contacts');
}

/**
 * Sends the tries of one save under one key, so that the server carries out at most one of them.
 * If that was an earlier try, whose answer was lost, `correct` is given what has been changed since.
 */
export function createSender<Result>() {
  const start = () => ({ key: newKey(), unanswered: [] as Values[], corrected: new Set<string>() });
  let tries = start();

  /** A repeat writes nothing, and only that of the try which landed is answered. */
  async function findLanded(send: Send<Result>) {
    for (const sent of tries.unanswered) {
      try {
        return { sent, saved: await send(sent, tries.key) };
      } catch (error) {
        if (!isKeyUsed(error)) throw error;
      }
    }
    throw new AlreadySaved();
  }

  async function sendChanges(body: Values, send: Send<Result>, correct: Correct<Result>) {
    const { sent, saved } = await findLanded(send);
    const dropped = Object.keys(sent).filter((field) => !(field in body));
    // A list is compared both ways, since ownChanges overlooks the keys that an entry has lost.
    const changed = Object.keys({ ...ownChanges(body, sent), ...ownChanges(sent, body) });
    const fields = [...changed, ...dropped, ...tries.corrected];
    if (!fields.every((field) => isCorrectable(field, body[field], saved as object))) {
      throw new AlreadySaved();
    }

    // This answer may be lost too, and then a field that is typed back has to be sent again.
    tries.corrected = new Set(fields);
    return correct(saved, Object.fromEntries(fields.map((field) => [field, body[field]])));
  }

  async function attempt(body: Values, send: Send<Result>, correct?: Correct<Result>) {
    if (correct && tries.corrected.size > 0) return sendChanges(body, send, correct);
    try {
      return await send(body, tries.key);
    } catch (error) {
      if (mayHaveLanded(error)) tries.unanswered.push(body);
      if (!isKeyUsed(error)) throw error;
      if (!correct) throw new AlreadySaved();
      return sendChanges(body, send, correct);
    }
  }

  return async (body: object, send: Send<Result>, correct?: Correct<Result>): Promise<Result> => {
    // A copy, as the form goes on changing its own values.
    const result = await attempt(JSON.parse(JSON.stringify(body)) as Values, send, correct);
    tries = start();
    return result;
  };
}

export function useSendOnce<Result>(send: Send<Result>, correct?: Correct<Result>) {
  const [sender] = useState(createSender<Result>);
  return (body: object) => sender(body, send, correct);
}
