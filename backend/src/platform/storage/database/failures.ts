import pg from 'pg';
import { Conflict, DiskFull, StoreUnavailable } from '../../errors.js';

const NETWORK_CODES = /^(ECONN\w+|ETIMEDOUT|EPIPE|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** node-postgres gives these no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded|Query read timeout|Client has encountered)/;
/** Connection failures, exhausted resources, a server that starts or stops, and time limits. */
const SERVER_STATES = /^(08|53|57P|25P03|55P03)/;

const DISK_FULL = '53100';
const UNIQUE_VIOLATION = '23505';
const EXCLUSION_VIOLATION = '23P01';

function isOutage(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return SERVER_STATES.test(error.code ?? '');
  if (typeof error !== 'object' || error === null) return false;

  const { code, message } = error as { code?: unknown; message?: unknown };
  return NETWORK_CODES.test(String(code)) || DRIVER_MESSAGES.test(String(message));
}

/** Whether a unique or exclusion constraint refused a row. */
export function isConstraintConflict(error: unknown): boolean {
  const code = error instanceof pg.DatabaseError ? error.code : undefined;
  return code === UNIQUE_VIOLATION || code === EXCLUSION_VIOLATION;
}

/** Converts a failure that a caller can act on into a `RequestError`. Others are unchanged. */
export function explainDatabaseFailure(error: unknown): unknown {
  if (error instanceof pg.DatabaseError && error.code === DISK_FULL) {
    return new DiskFull('database', error);
  }
  if (isOutage(error)) return new StoreUnavailable('The database', error);

  if (isConstraintConflict(error)) {
    return new Conflict('This change conflicts with another record', undefined, { cause: error });
  }
  return error;
}
