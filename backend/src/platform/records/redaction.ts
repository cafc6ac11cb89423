import { createHash } from 'node:crypto';
import { isFreeText } from './fields/free-text.js';
import { mapStrings } from './map-strings.js';
import type { DomainEvent } from './record-type.js';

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

function mapFreeText(value: unknown, change: (text: string) => string): unknown {
  return mapStrings(value, (text, key) => (isFreeText(key) ? change(text) : text));
}

export function redact<State>(state: State, data: object): State {
  const { spans } = data as RedactionData;
  return mapFreeText(state, (text) => withoutSpans(text, spans[hashOf(text)])) as State;
}

/** The event that takes the found parts out of the clear text in one record's events, if any are. */
export function redactionOf(
  events: DomainEvent[],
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
