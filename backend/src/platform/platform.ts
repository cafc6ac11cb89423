import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import { AttemptLimit } from './auth/attempt-limit.js';
import { AuthController } from './auth/auth-controller.js';
import { Callers } from './auth/callers.js';
import { Credentials } from './auth/credentials.js';
import { AccessGuard } from './auth/guards.js';
import { MaskingInterceptor } from './auth/masking.js';
import { Sessions } from './auth/sessions.js';
import { SignedLinks } from './auth/signed-links.js';
import { BearerStrategy, PasswordStrategy } from './auth/strategies.js';
import { Backup } from './backup/backup.js';
import { Restoration } from './backup/restoration.js';
import { Rehearsals } from './commands/rehearsals.js';
import { CommandRunner } from './commands/command-runner.js';
import { Dispatcher } from './commands/dispatcher.js';
import { DryRuns } from './commands/dry-runs.js';
import { Receipts } from './commands/receipts.js';
import { Writer } from './commands/writer.js';
import { Snapshots } from './database/snapshots.js';
import { Deletions } from './deletion/deletions.js';
import { PreviewDeletionHandler } from './deletion/preview-deletion.js';
import { PreviewRestoreHandler } from './deletion/preview-restore.js';
import { Erasures } from './erasure/erasures.js';
import { Shredding } from './erasure/shredding.js';
import type { Feature } from './feature.js';
import { ReadHistoryHandler } from './history/read-history.js';
import { Reverts } from './history/reverts.js';
import { ErrorFilter } from './http/error-filter.js';
import { JobFeed } from './jobs/job-feed.js';
import { JobRunner } from './jobs/job-runner.js';
import { Keyring } from './keys/keyring.js';
import { ListRowsHandler } from './listing/list-rows.js';
import { Lists } from './listing/lists.js';
import { LiveController } from './live/live-controller.js';
import { LiveStreams } from './live/live-streams.js';
import { LogWatcher } from './log/log-watcher.js';
import { Disks } from './monitoring/disks.js';
import { HealthController } from './monitoring/health-controller.js';
import { StoreChecks } from './monitoring/store-checks.js';
import { ReadSystemHandler } from './monitoring/read-system.js';
import { SystemController } from './monitoring/system-controller.js';
import { Projector } from './projections/projector.js';
import { Verifier } from './projections/verifier.js';
import { EventCodec } from './records/event-codec.js';
import { RecordReader } from './records/record-reader.js';
import { ReportingLogin } from './reporting/reporting-login.js';
import { FindMomentHandler } from './resources/find-moment.js';
import { LocateRecordHandler } from './resources/locate-record.js';
import { PastTables } from './resources/past-tables.js';
import { ReadRecordsHandler } from './resources/read-records.js';
import { RecordsApi } from './resources/records-api.js';
import { storeProviders } from './stores.js';
import { Spool } from './uploads/spool.js';
import { WorkerPool } from './workers/worker-pool.js';

const log = [
  Keyring,
  EventCodec,
  RecordReader,
  Projector,
  Verifier,
  Backup,
  Restoration,
  LogWatcher,
  LiveStreams,
];
const writing = [
  Dispatcher,
  Writer,
  CommandRunner,
  Receipts,
  Deletions,
  Reverts,
  Erasures,
  Rehearsals,
  DryRuns,
];
const reading = [
  RecordsApi,
  PastTables,
  Snapshots,
  Lists,
  ListRowsHandler,
  LocateRecordHandler,
  ReadRecordsHandler,
  FindMomentHandler,
  ReadHistoryHandler,
  PreviewDeletionHandler,
  PreviewRestoreHandler,
];
const signIn = [
  Sessions,
  Callers,
  SignedLinks,
  Credentials,
  AttemptLimit,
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
  jobs: [Shredding],
  providers: [
    ...storeProviders,
    StoreChecks,
    Disks,
    Spool,
    ReadSystemHandler,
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
