import { DAY_MS, dayInSingapore } from '#common/calendar';

/** The latest 3 am in Singapore that is not after `now`. A backup from before then is due again. */
export function lastBackupTime(now = new Date()): Date {
  const today = new Date(`${dayInSingapore(now)}T03:00+08:00`);
  return today <= now ? today : new Date(today.getTime() - DAY_MS);
}

export function nextBackupTime(now = new Date()): Date {
  return new Date(lastBackupTime(now).getTime() + DAY_MS);
}

const RETRY_AFTER_MS = 15 * 60_000;

export function retryTime(failedAt: string): Date {
  return new Date(Date.parse(failedAt) + RETRY_AFTER_MS);
}
