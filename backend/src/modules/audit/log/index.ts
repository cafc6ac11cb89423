import { Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ResourceRoutes } from '#platform/define';
import { HistoryEntry, ListRoute, readListRow, ReadRoute } from '#platform/api';
import { Access } from '#platform/auth';
import { RecordReader } from '#platform/eventing';
import { RecordTypes } from '#platform/records';
import { Database } from '#platform/storage';
import { Sentences } from '../sentences.js';
import { entryEvents, eventSortsAndFilters } from './entry-events.js';
import { AuditEntry } from './entry.js';
import { auditLog } from './listing.js';
import { AuditOptions, readOptions } from './options.js';

/** The names of the sorts and filters do not depend on the record types. */
const NO_TYPES = new RecordTypes([]);
const sortsAndFilters = auditLog(NO_TYPES, new Sentences(NO_TYPES, []));

@ResourceRoutes('events')
export class AuditController {
  constructor(
    private readonly queries: QueryBus,
    private readonly db: Database,
    private readonly reader: RecordReader,
    private readonly types: RecordTypes,
    private readonly sentences: Sentences,
  ) {}

  @ListRoute(sortsAndFilters, AuditEntry)
  @Access('administer')
  list() {
    return auditLog(this.types, this.sentences);
  }

  @ReadRoute('options', AuditOptions, 'The values that the filters take', 'administer')
  options() {
    return readOptions(this.db, this.types);
  }

  @ReadRoute(':id', AuditEntry, 'Read one', 'administer')
  read(@Param('id') id: string) {
    return readListRow(this.queries, auditLog(this.types, this.sentences), id, 'Audit log entry');
  }

  @ListRoute(eventSortsAndFilters, HistoryEntry, ':id/records')
  @Access('administer')
  records(@Param('id') id: string) {
    return entryEvents(this.db, this.reader, this.types, id);
  }
}
