import {
  AccessDeniedError,
  MaxAppendSizeExceededError,
  StreamDeletedError,
  WrongExpectedVersionError,
} from '@eventstore/db-client';
import { SetupError, StoreUnavailable } from '../../../errors.js';
import { LogConflict, MAX_APPEND_BYTES } from '../event-log.js';

/** Whatever is not a definite answer from the server leaves the outcome of an append unknown. */
export function translateFailure(error: unknown, stream: string): Error {
  if (error instanceof WrongExpectedVersionError) {
    return conflict();
  }
  if (error instanceof AccessDeniedError) {
    return new SetupError(
      `EventStoreDB refused access to the stream "${stream}": check the user and password in ` +
        'EVENTSTORE_URL, which are sent only over TLS.',
    );
  }
  if (error instanceof MaxAppendSizeExceededError) {
    return new SetupError(
      `EventStoreDB takes only ${error.maxAppendSize} bytes in one append: raise its ` +
        `MaxAppendSize setting to at least ${MAX_APPEND_BYTES}.`,
    );
  }
  if (error instanceof StreamDeletedError) {
    return eventsRemoved(stream);
  }
  return new StoreUnavailable('EventStoreDB', error);
}

export function conflict(): LogConflict {
  return new LogConflict('The events do not directly follow the head of the log');
}

export function eventsRemoved(stream: string): SetupError {
  return new SetupError(
    `Events have been removed from the EventStoreDB stream "${stream}": restore it from a backup.`,
  );
}
