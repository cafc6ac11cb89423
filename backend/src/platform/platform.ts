import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import { SignInLimiter } from './auth/sign-in-limiter.js';
import { AuthController } from './auth/auth-controller.js';
import { Callers } from './auth/callers.js';
import { Credentials } from './auth/credentials.js';
import { AccessGuard } from './auth/guards.js';
import { LinkTokens } from './auth/link-tokens.js';
import { MaskingInterceptor } from './auth/masking.js';
import { RateLimiter } from './auth/rate-limiter.js';
import { Sessions } from './auth/sessions.js';
import { SignedLinks } from './auth/signed-links.js';
import { BearerStrategy, PasswordStrategy } from './auth/strategies.js';
import { Backup } from './eventing/backup/backup.js';
import { BackupRestorer } from './eventing/backup/backup-restorer.js';
import { DryRun } from './eventing/commands/dry-run.js';
import { BooksGuard } from './eventing/commands/books-guard.js';
import { CommandRunner } from './eventing/commands/command-runner.js';
import { Dispatcher } from './eventing/commands/dispatcher.js';
import { CommandPreviewer } from './eventing/commands/command-previewer.js';
import { Idempotency } from './eventing/commands/idempotency.js';
import { Writer } from './eventing/commands/writer.js';
import { Snapshots } from './storage/database/snapshots.js';
import { Deletions } from './eventing/deletion/deletions.js';
import { DeletionPreviews } from './api/routes/deletion-previews.js';
import { Erasures } from './eventing/erasure/erasures.js';
import { ShreddingJob } from './eventing/erasure/shredding.js';
import type { Feature } from './feature.js';
import { ReadHistoryHandler } from './api/history/read-history.js';
import { Reverts } from './api/history/reverts.js';
import { ErrorFilter } from './api/http/error-filter.js';
import { JobFeed } from './jobs/job-feed.js';
import { JobRunner } from './jobs/job-runner.js';
import { Keyring } from './storage/keys/keyring.js';
import { ListRowsHandler } from './api/listing/list-rows.js';
import { Lists } from './api/listing/lists.js';
import { LiveController } from './api/live/live-controller.js';
import { LiveStreams } from './api/live/live-streams.js';
import { LogWatcher } from './eventing/log/log-watcher.js';
import { Disks } from './storage/disks.js';
import { HealthController } from './monitoring/health-controller.js';
import { StoreChecks } from './monitoring/store-checks.js';
import { SystemController } from './monitoring/system-controller.js';
import { Projector } from './eventing/projections/projector.js';
import { Verifier } from './eventing/projections/verifier.js';
import { EventCodec } from './eventing/reading/event-codec.js';
import { RecordReader } from './eventing/reading/record-reader.js';
import { ReportingLogin } from './records/reporting/reporting-login.js';
import { LocateRecordHandler } from './api/resources/locate-record.js';
import { PastTables } from './api/resources/past-tables.js';
import { QueryCache } from './api/resources/query-cache.js';
import { ReadRecordsHandler } from './api/resources/read-records.js';
import { RecordsApi } from './api/resources/records-api.js';
import { storeProviders } from './store-providers.js';
import { Archives } from './api/uploads/archives.js';
import { Spool } from './api/uploads/spool.js';
import { WorkerPool } from './jobs/worker-pool.js';

const log = [
  Keyring,
  EventCodec,
  RecordReader,
  Projector,
  Verifier,
  Backup,
  BackupRestorer,
  LogWatcher,
  LiveStreams,
];
const writing = [
  Dispatcher,
  Writer,
  CommandRunner,
  Idempotency,
  Deletions,
  Reverts,
  Erasures,
  DryRun,
  BooksGuard,
  CommandPreviewer,
];
const reading = [
  RecordsApi,
  PastTables,
  QueryCache,
  Snapshots,
  Lists,
  ListRowsHandler,
  LocateRecordHandler,
  ReadRecordsHandler,
  ReadHistoryHandler,
  DeletionPreviews,
];
const signIn = [
  Sessions,
  Callers,
  SignedLinks,
  Credentials,
  SignInLimiter,
  RateLimiter,
  LinkTokens,
  PasswordStrategy,
  BearerStrategy,
];
const jobs = [JobFeed, JobRunner];
const everyRoute = [
  { provide: APP_GUARD, useClass: AccessGuard },
  { provide: APP_INTERCEPTOR, useClass: MaskingInterceptor },
  { provide: APP_FILTER, useClass: ErrorFilter },
];

export const platform: Feature = {
  buckets: [{ name: 'keys' }, { name: 'secrets' }],
  controllers: [HealthController, SystemController, AuthController, LiveController],
  jobs: [ShreddingJob],
  providers: [
    ...storeProviders,
    StoreChecks,
    Disks,
    Spool,
    Archives,
    ReportingLogin,
    WorkerPool,
    ...log,
    ...writing,
    ...reading,
    ...signIn,
    ...jobs,
    ...everyRoute,
  ],
};
