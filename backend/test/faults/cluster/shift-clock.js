// Loaded before the product, this shifts the time that its business code sees by what a file says.
// Libraries, sessions and uploads keep the real time, since S3 and PostgreSQL compare it with theirs.
import { readFileSync } from 'node:fs';

const SHIFTED =
  /\/dist\/(common|backend\/src\/(modules\/(?!documents)|platform\/(eventing|jobs|auth\/link-tokens)))/;
const RealDate = Date;

/** @param {Function} called The function that the caller has called. */
function timeForCallerOf(called) {
  const { stackTraceLimit } = Error;
  const trace = { stack: '' };
  Error.stackTraceLimit = 1;
  Error.captureStackTrace(trace, called);
  Error.stackTraceLimit = stackTraceLimit;

  const file = SHIFTED.test(trace.stack) && process.env.CLOCK_SHIFT_FILE;
  return RealDate.now() + (file ? Number(readFileSync(file, 'utf8')) : 0);
}

/** @returns {number} */
const now = () => timeForCallerOf(now);

/** @type {(target: DateConstructor, given: unknown[], type: Function) => object} */
const construct = (target, given, type) =>
  Reflect.construct(target, given.length > 0 ? given : [timeForCallerOf(construct)], type);

globalThis.Date = new Proxy(RealDate, {
  construct,
  get: (target, name) => (name === 'now' ? now : Reflect.get(target, name)),
});
