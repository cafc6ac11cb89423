/* What a business module builds on. */

export { Access, Requires } from './auth/access.js';
export { AccessTrail, type Visitor } from './auth/access-trail.js';
export { User, Accounts, type Account, type Caller } from './auth/accounts.js';
export { AttemptLimit } from './auth/attempt-limit.js';
export { API_KEY_PREFIX, ApiKeys, type ActiveKey } from './auth/callers.js';
export { Credentials } from './auth/credentials.js';
export { SignedIn } from './auth/guards.js';
export { asSeenBy } from './auth/masking.js';
export { generatePassword, hashPassword } from './auth/passwords.js';
export { hashOfSecret, Secret } from './auth/secret.js';
export { endSessionsOf, Sessions } from './auth/sessions.js';
export { SignedLinks } from './auth/signed-links.js';
export { GivenPassword } from './auth/token-request.js';
export { MOVED_BALANCES, MoneyMovements, type MoneyMovement } from './commands/command-preview.js';
export type { Consequence } from './commands/consequence.js';
export { Decider } from './commands/decider.js';
export { Dispatcher, type Targeted } from './commands/dispatcher.js';
export { SYSTEM, type Origin } from './commands/origin.js';
export type { Outcome } from './commands/outcome.js';
export { Receipts } from './commands/receipts.js';
export { Rehearsals } from './commands/rehearsals.js';
export type { Work } from './commands/work.js';
export { Writer } from './commands/writer.js';
export { abortable } from './database/abortable.js';
export { Database } from './database/connect.js';
export { anyOf } from './database/prepared.js';
export { pagesOf, Snapshots } from './database/snapshots.js';
export type { Db, Reader, Tables } from './database/tables.js';
export { deletionHandlers, Restore, SoftDelete } from './deletion/deletion-commands.js';
export { checkNotDeleted, inTheWay, type DeletionRule } from './deletion/deletion-rule.js';
export { describeTaken, Taken } from './deletion/taken.js';
export type { ErasureRule } from './erasure/erasure-rule.js';
export { ErasurePreview, Erasures } from './erasure/erasures.js';
export {
  TooLarge,
  Conflict,
  DISK_CONTENTS,
  InvalidInput,
  NotFound,
  Refusal,
  SetupError,
  StoreUnavailable,
  UnsupportedType,
  type FieldErrors,
} from './errors.js';
export type { Feature } from './feature.js';
export { redactionOf, withoutSpans, type Span } from './erasure/redaction.js';
export * from './fields/index.js';
export { parseInput } from './fields/parse.js';
export { FileStore } from './files/file-store.js';
export { describeSteps, inWords } from './history/describe-steps.js';
export { HistoryEntry, Person } from './history/history-entry.js';
export { AnswersWithHistory, answerWithHistory } from './history/history-route.js';
export { Reverts } from './history/reverts.js';
export { RequestSignal } from './http/abort-signal.js';
export type { Chore, Reaction } from './jobs/job-handler.js';
export { checksumOf } from './keys/digest.js';
export {
  choiceFilter,
  dayFilter,
  flagFilter,
  idFilter,
  monthFilter,
  textFilter,
} from './listing/filters.js';
export {
  readListRequest,
  readRowsRequest,
  searchPatterns,
  type ListRequest,
} from './listing/list-request.js';
export { answerOne, JsonParameter, ListRoute } from './listing/list-route.js';
export { Lists, pagesOfList } from './listing/lists.js';
export {
  byColumn,
  byRequiredColumn,
  byText,
  idsMeetingAny,
  type Filter,
  type Listing,
  type Sort,
} from './listing/listing.js';
export { tablesVersion } from './log/checkpoint.js';
export { Disks } from './monitoring/disks.js';
export { ifPrompt } from './monitoring/if-prompt.js';
export type { DiskStatus } from './monitoring/system-status.js';
export type { RecordColumns } from './projections/rows.js';
export { directory, lookUp, type DirectoryEntry } from './records/directory.js';
export { displayIdOf, mention, nounIn } from './records/fold.js';
export { isUuid, numberIn, newId } from './records/ids.js';
export { RecordReader } from './records/record-reader.js';
export type { DomainEvent, Folded, Numbered, Part, RecordType } from './records/record-type.js';
export { RecordTypes } from './records/record-types.js';
export { visibleTo } from './records/visibility.js';
export * from './reporting/declarations.js';
export { warnOfIgnoredKeys } from './resources/ignored-keys.js';
export { ActionRoute, PreviewRoute } from './resources/action-route.js';
export { RecordsApi } from './resources/records-api.js';
export { goesWith, RecordView, SYSTEM_COLUMNS } from './resources/record-view.js';
export { IdInPath, ResourceController } from './resources/resource-controller.js';
export { matchesOf, type Resource } from './resources/resource.js';
export { Accepts, originOfRequest, Submitted, type Submission } from './resources/submission.js';
export { hasWord } from './projections/search-column.js';
export { asSearched, searchText, searchTextInSql } from './projections/search-text.js';
export * from './tables/index.js';
export * from './uploads/index.js';
export { tasksIn, WorkerPool, type Task } from './workers/worker-pool.js';
