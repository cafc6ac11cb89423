import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { accounting } from '#modules/accounting';
import { administration } from '#modules/administration';
import { auditFeature } from '#modules/audit';
import { backupsFeature } from '#modules/backups';
import { banking } from '#modules/banking';
import { billing } from '#modules/billing';
import { collections } from '#modules/collections';
import { comments } from '#modules/comments';
import { documents } from '#modules/documents';
import { enquiryFeatures } from '#modules/enquiries';
import { exportsFeature } from '#modules/exports';
import { imports } from '#modules/imports';
import { inventory } from '#modules/inventory';
import { journal } from '#modules/journal';
import { leasing } from '#modules/leasing';
import { messaging } from '#modules/messaging';
import { notificationsFeature } from '#modules/notifications';
import { operations } from '#modules/operations';
import { people } from '#modules/people';
import { portal } from '#modules/portal';
import { portfolio } from '#modules/portfolio';
import { printingFeature } from '#modules/printing';
import { reportsFeature } from '#modules/reports';
import { searchFeature } from '#modules/search';
import { signing } from '#modules/signing';
import { templates } from '#modules/templates';
import { CHANGE_HANDLERS } from './platform/eventing/commands/change-handler.js';
import { DELETION_RULES } from './platform/eventing/deletion/deletion-rule.js';
import { ERASURE_RULES } from './platform/eventing/erasure/erasure-rule.js';
import { BUCKETS } from './platform/storage/files/buckets.js';
import type { Feature } from './platform/feature.js';
import { JOB_HANDLERS, type JobHandler } from './platform/jobs/job-handler.js';
import { platform } from './platform/platform.js';
import { RecordTypes } from './platform/records/record-types.js';
import { registerSubjectTypes } from './platform/records/subjects.js';
import { SETTINGS, type ServiceSettings } from './platform/service-settings.js';

/** The order of the record types here is the order of equally good search results. */
const business: Feature[] = [
  ...portfolio,
  ...leasing,
  ...people,
  ...documents,
  ...billing,
  ...operations,
  ...inventory,
  ...enquiryFeatures,
  ...imports,
  ...banking,
  ...collections,
  ...templates,
  ...signing,
  ...portal,
  ...messaging,
  ...journal,
  ...accounting,
  ...administration,
  comments,
];

const features: Feature[] = [
  platform,
  ...business,
  exportsFeature,
  printingFeature,
  auditFeature(all('commandWording', business)),
  searchFeature,
  backupsFeature,
  notificationsFeature(all('notifications', business)),
  reportsFeature,
];

/** What all the features list under one key, in their order. */
function all<Key extends keyof Feature>(key: Key, among = features) {
  return among.flatMap<NonNullable<Feature[Key]>[number]>((feature) => feature[key] ?? []);
}

for (const extension of all('extensions')) extension.install();

export const recordTypes = new RecordTypes(all('records'));
registerSubjectTypes(recordTypes.all);

export const reportingObjects = all('reporting');
export const buckets = all('buckets');

/** The whole product. The server and the command line both run it. */
@Module({
  imports: [CqrsModule.forRoot()],
  controllers: all('controllers'),
  providers: [
    ...all('providers'),
    ...all('jobs'),
    { provide: JOB_HANDLERS, inject: all('jobs'), useFactory: (...jobs: JobHandler[]) => jobs },
    { provide: RecordTypes, useValue: recordTypes },
    { provide: BUCKETS, useValue: buckets },
    {
      provide: CHANGE_HANDLERS,
      inject: [SETTINGS],
      useFactory: (settings: ServiceSettings) =>
        all('changeHandlers').filter((handler) => handler.isEnabled?.(settings) ?? true),
    },
    { provide: DELETION_RULES, useValue: all('deletionRules') },
    { provide: ERASURE_RULES, useValue: all('erasureRules') },
  ],
})
export class AppModule {
  static with(settings: ServiceSettings): DynamicModule {
    return { module: AppModule, providers: [{ provide: SETTINGS, useValue: settings }] };
  }
}
