import { constants } from 'node:os';

/** Messages by the path of the field they are about, such as `landlords.0.personal_email`. */
export type FieldErrors = Record<string, string>;

/** An expected failure, with an HTTP status and a message for the caller. */
export abstract class RequestError extends Error {
  abstract readonly status: number;

  constructor(
    message: string,
    readonly errors?: FieldErrors,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = new.target.name;
  }
}

export class InvalidInput extends RequestError {
  readonly status = 400;

  constructor(errors: FieldErrors) {
    super([...new Set(Object.values(errors))].join('; '), errors);
  }
}

export class NotAuthenticated extends RequestError {
  readonly status = 401;

  constructor(message = 'Not authenticated', errors?: FieldErrors) {
    super(message, errors);
  }
}

export class Forbidden extends RequestError {
  readonly status = 403;

  constructor(message = 'Your role does not allow this', errors?: FieldErrors) {
    super(message, errors);
  }
}

export class NotFound extends RequestError {
  readonly status = 404;
}

/** The input is well formed, but conflicts with a rule or with somebody else's change. */
export class Conflict extends RequestError {
  readonly status = 409;
}

export class TooLarge extends RequestError {
  readonly status = 413;
}

export class UnsupportedType extends RequestError {
  readonly status = 415;
}

export class TooManyAttempts extends RequestError {
  readonly status = 429;

  constructor(
    message: string,
    readonly retryAfterSeconds: number,
  ) {
    super(message);
  }
}

/** The caller has disconnected, so nobody reads the answer. nginx logs this status in that case. */
export class CallerLeft extends RequestError {
  readonly status = 499;

  constructor() {
    super('The request was cancelled');
  }
}

/** A store did not answer. A write that ends this way may or may not have been recorded. */
export class StoreUnavailable extends RequestError {
  readonly status = 503;

  constructor(
    readonly store: string,
    cause?: unknown,
  ) {
    super(`${store} is not available. Please try again shortly.`, undefined, { cause });
  }
}

export const DISK_CONTENTS = { data_folder: 'the data folder', database: 'the database' };
export type DiskContent = keyof typeof DISK_CONTENTS;

/** As after an outage, a write that ends this way may or may not have been recorded. */
export class DiskFull extends RequestError {
  readonly status = 503;

  constructor(
    readonly holds: DiskContent,
    cause?: unknown,
  ) {
    const disk = `The disk that holds ${DISK_CONTENTS[holds]}`;
    super(`${disk} is full; try again once space has been freed on it.`, undefined, { cause });
  }
}

/** Whether the system has refused a write for want of space, or of quota. */
export function isOutOfSpace(error: unknown): boolean {
  const { errno } = (error ?? {}) as NodeJS.ErrnoException;
  return errno === -constants.errno.ENOSPC || errno === -constants.errno.EDQUOT;
}

/** A fault in the installation or its settings, which the command line prints as one sentence. */
export class SetupError extends Error {
  override name = 'SetupError';
}
