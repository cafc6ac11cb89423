import { createHash } from 'node:crypto';
import { isFreeText } from '../fields/free-text.js';
import { isPlainObject } from '../fields/parse.js';
import type { StoredEvent } from '../log/stored-event.js';
import type { DomainEvent } from '../records/record-type.js';

/*
 * Free text that the log holds in the clear cannot be taken out of it. A `TextRedacted` event, which
 * any record can get, says which parts to leave out of the record, its history and its past.
 */

export const TEXT_REDACTED = 'TextRedacted';

export type Span = [start: number, end: number];

/** By a hash of each text, the parts of it that go, in order. */
interface RedactionData {
  spans: Record<string, Span[]>;
}

const hashOf = (text: string) => createHash('sha256').update(text).digest('base64url').slice(0, 16);

export function withoutSpans(text: string, spans: Span[] = []): string {
  return spans.reduceRight(
    (rest, [start, end]) => `${rest.slice(0, start)}[erased]${rest.slice(end)}`,
    text,
  );
}

function mapFreeText(value: unknown, change: (text: string) => string, name = ''): unknown {
  if (typeof value === 'string') return isFreeText(name) ? change(value) : value;
  if (Array.isArray(value)) return value.map((item) => mapFreeText(item, change, name));
  if (!isPlainObject(value)) return value;

  const entries = Object.entries(value);
  return Object.fromEntries(entries.map(([key, inner]) => [key, mapFreeText(inner, change, key)]));
}

export function redact<State>(state: State, data: object): State {
  const { spans } = data as RedactionData;
  return mapFreeText(state, (text) => withoutSpans(text, spans[hashOf(text)])) as State;
}

/** The event that takes the found parts out of the clear text in one record's events, if any are. */
export function redactionOf(
  events: StoredEvent[],
  find: (text: string) => Span[],
): DomainEvent | undefined {
  const payloads = events.reduce<object[]>(
    (earlier, { type, data }) =>
      type === TEXT_REDACTED ? redact(earlier, data) : [...earlier, data],
    [],
  );

  const spans: RedactionData['spans'] = {};
  mapFreeText(payloads, (text) => {
    const found = find(text);
    if (found.length > 0) spans[hashOf(text)] = found;
    return text;
  });
  return Object.keys(spans).length > 0 ? { type: TEXT_REDACTED, data: { spans } } : undefined;
}
