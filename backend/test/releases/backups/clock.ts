/**
 * Sets this process's clock to an instant, from which it goes on ticking, and returns a function that
 * resets it. Statuses and ages depend on today, so they compare only on the day of their backup.
 * S3 signs its requests with the time, so the file store has to be a folder.
 */
export function setClock(instant: string): () => void {
  const RealDate = Date;
  const shift = RealDate.parse(instant) - RealDate.now();
  const now = () => RealDate.now() + shift;

  globalThis.Date = new Proxy(RealDate, {
    construct: (_, given) => Reflect.construct(RealDate, given.length > 0 ? given : [now()]),
    get: (_, name) => (name === 'now' ? now : Reflect.get(RealDate, name)),
  });
  return () => void (globalThis.Date = RealDate);
}

export async function atInstant<Result>(instant: string, task: () => Promise<Result>) {
  const resetClock = setClock(instant);
  try {
    return await task();
  } finally {
    resetClock();
  }
}
