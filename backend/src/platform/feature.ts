import type { Provider, Type } from '@nestjs/common';
import type { ChangeHandler } from './eventing/commands/change-handler.js';
import type { DeletionRule } from './eventing/deletion/deletion-rule.js';
import type { ErasureRule } from './eventing/erasure/erasure-rule.js';
import type { Extension } from './extension-point.js';
import type { NotificationRule } from './records/notification-rule.js';
import type { CommandWording } from './records/wording.js';
import type { Bucket } from './storage/files/buckets.js';
import type { JobHandler } from './jobs/job-handler.js';
import type { RecordType } from './records/record-type.js';
import type { ReportingObject } from './records/reporting/declarations.js';

/** What one folder of a module adds to the product. */
export interface Feature {
  records?: RecordType[];
  deletionRules?: DeletionRule[];
  erasureRules?: ErasureRule[];
  changeHandlers?: ChangeHandler[];
  notifications?: NotificationRule[];
  /** For the Audit Log. The wording of events is on their record type. */
  commandWording?: CommandWording[];
  /** Parts for the extension points of lower modules. */
  extensions?: Extension[];
  buckets?: Bucket[];
  controllers?: Type[];
  jobs?: Type<JobHandler>[];
  /** Views and functions for the `reporting` schema. */
  reporting?: ReportingObject[];
  /** Command handlers, query handlers and services. */
  providers?: Provider[];
}
