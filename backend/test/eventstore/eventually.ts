import { setTimeout as pause } from 'node:timers/promises';

/** Repeats a check until it passes. After 30 seconds, its last error is thrown. */
export async function eventually(check) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(25);
    }
  }
}
