import { DAY_MS, dayInSingapore, formatDay } from '#common/calendar';
import { counted } from '#common/terms';
import type { MadeBackup } from './backup-history.js';
import type { BackupProblem } from './views.js';

/** A night, and two hours to make the backup. */
const MAX_AUTOMATIC_AGE_MS = DAY_MS + 2 * 60 * 60_000;
/** Leaves room for a weekly script. */
const MAX_MANUAL_AGE_MS = 8 * DAY_MS;

interface Facts {
  isAutomatic: boolean;
  hasData: boolean;
  failure: string | null;
  /** The newest backup that was made, and the newest whose file still exists. */
  newest?: MadeBackup;
  last?: MadeBackup;
}

function describeMissing({ isAutomatic, newest, last }: Facts): BackupProblem {
  const kind = 'backup_missing';
  const advice = isAutomatic
    ? 'Choose Back Up Now on the System page, and check there that a worker is running.'
    : 'Set BACKUP_DIR on the server for nightly backups, or run “roomledger backup FILE” there.';

  if (!newest) return { kind, subject: 'Your data has no backup', message: advice };
  if (newest.file !== last?.file) {
    const message = `${newest.file} has been moved, removed or changed. ${advice}`;
    return { kind, subject: 'The last backup is missing', message };
  }
  const day = formatDay(dayInSingapore(new Date(newest.made_at)));
  return { kind, subject: `No backup has been made since ${day}`, message: advice };
}

/** The one thing about backups that most needs an administrator, if anything does. */
export function findProblem(facts: Facts, now = Date.now()): BackupProblem | null {
  const { isAutomatic, hasData, failure, last } = facts;
  if (isAutomatic && failure) {
    return { kind: 'backup_failed', subject: 'The last backup failed', message: failure };
  }
  if (!hasData) return null;

  const maxAge = isAutomatic ? MAX_AUTOMATIC_AGE_MS : MAX_MANUAL_AGE_MS;
  if (!last || now - Date.parse(last.made_at) > maxAge) return describeMissing(facts);
  if (last.lost_files === 0) return null;

  return {
    kind: 'backup_incomplete',
    subject: `The last backup lacks ${counted(last.lost_files, 'file')}`,
    message:
      'Files have gone from the file store. Run “roomledger backup FILE” to list them, and copy them back from an older backup.',
  };
}
