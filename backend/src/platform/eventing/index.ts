export { Backup, type BackupReport } from './backup/backup.js';
export { BooksGuard, booksRefusal, mayPost } from './commands/books-guard.js';
export type { ChangeHandler } from './commands/change-handler.js';
export { actorOf, SYSTEM, type CommandContext } from './commands/command-context.js';
export {
  CommandPreview,
  MOVED_BALANCES,
  MoneyMovements,
  type MoneyMovement,
} from './commands/command-preview.js';
export { CommandPreviewer } from './commands/command-previewer.js';
export type { CommandResult } from './commands/command-result.js';
export { Dispatcher, type Targeted } from './commands/dispatcher.js';
export { DryRun } from './commands/dry-run.js';
export { Idempotency } from './commands/idempotency.js';
export { Requires } from './commands/permission.js';
export type { UnitOfWork } from './commands/unit-of-work.js';
export { Writer } from './commands/writer.js';
export {
  checkNotDeleted,
  isDeletedByItself,
  restoreConflict,
  type DeletionRule,
} from './deletion/deletion-rule.js';
export { Deletions } from './deletion/deletions.js';
export { describeTaken, Taken } from './deletion/taken.js';
export type { ErasureRule } from './erasure/erasure-rule.js';
export { ErasurePreview, Erasures } from './erasure/erasures.js';
export { readCheckpoint } from './log/checkpoint.js';
export { RecordReader } from './reading/record-reader.js';
