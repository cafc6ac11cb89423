import {
  StreamNotFoundError,
  type ReadStreamOptions,
  type RecordedEvent,
} from '@eventstore/db-client';
import type { Call } from './connection.js';

/** One bounded read. It gives null for a stream that nobody has written to yet. */
export function readPage(stream: string, options: ReadStreamOptions): Call<RecordedEvent[] | null> {
  return async (client, signal) => {
    const reading = client.readStream(stream, options);
    // The client gives reads no deadline, so one that is not cancelled stays open for ever.
    const cancel = () => void reading.cancel().catch(ignore);
    signal.addEventListener('abort', cancel, { once: true });
    // The loop below reports the first error. A later one must not take the process down.
    reading.on('error', ignore);

    const events: RecordedEvent[] = [];
    try {
      for await (const { event } of reading) {
        if (event) events.push(event);
      }
    } catch (error) {
      if (error instanceof StreamNotFoundError) return null;
      throw error;
    } finally {
      signal.removeEventListener('abort', cancel);
    }
    return events;
  };
}

function ignore(): void {}
