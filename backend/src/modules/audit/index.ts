import type { Feature } from '#platform/define';
import { RecordTypes, type CommandWording } from '#platform/records';
import { ActivityController } from './activity/index.js';
import { auditExportLayout } from './log/export-layout.js';
import { AuditController } from './log/index.js';
import { Sentences } from './sentences.js';

/** Who did what, in sentences: the recent activity of the home page, and the Audit Log. */
export const auditFeature = (commandWording: CommandWording[]): Feature => ({
  extensions: [auditExportLayout],
  controllers: [ActivityController, AuditController],
  providers: [
    {
      provide: Sentences,
      inject: [RecordTypes],
      useFactory: (types: RecordTypes) => new Sentences(types, commandWording),
    },
  ],
});
