import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import type { Day } from '../../../../../common/calendar.js';
import type { Role } from '../../../../../common/options.js';
import { roleAllows } from '../../../../../common/permissions.js';
import { Database, Disks, RecordTypes } from '../../../platform/index.js';
import { RecordPointer } from '../named-records.js';
import { SharedAnswers } from '../shared-answers.js';
import { Alert, alertsAbout } from './alerts.js';
import { findBySources, SHOWN } from './findings.js';
import { messageOf, SOURCES } from './sources.js';

export class Notification {
  @ApiProperty({ enum: SOURCES.map(({ kind }) => kind) }) kind!: string;
  @ApiProperty({ example: 'Tenancy expires on 31 Jan 2027' }) message!: string;
  @ApiProperty({ example: 'CMR01, Marina Court' }) subject!: string;
  @ApiProperty({ type: String, format: 'date', nullable: true }) due_date!: Day | null;
  @ApiProperty() overdue!: boolean;
  @ApiProperty() record!: RecordPointer;
}

export class Notifications {
  @ApiProperty({ type: 'integer' }) total!: number;
  @ApiProperty({ type: [Notification], maxItems: SHOWN }) items!: Notification[];

  @ApiProperty({ type: [Alert], description: 'For administrators only. Not counted in `total`' })
  alerts!: Alert[];
}

export class ReadNotifications extends Query<Notifications> {
  constructor(readonly role: Role) {
    super();
  }
}

@QueryHandler(ReadNotifications)
export class ReadNotificationsHandler implements IQueryHandler<ReadNotifications> {
  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
    private readonly answers: SharedAnswers,
    private readonly disks: Disks,
  ) {}

  /** A disk fills without any event, so its alerts are no part of the shared answer. */
  async execute(query: ReadNotifications): Promise<Notifications> {
    const aboutRecords = await this.answers.to(query, () => this.read(query.role));
    const disks = roleAllows(query.role, 'administer') ? await this.disks.read() : [];
    return { ...aboutRecords, alerts: alertsAbout(disks) };
  }

  private async read(role: Role) {
    const { total, findings } = await findBySources(this.db, this.types, role, SOURCES);

    const items = findings.map(({ source, reason, ...finding }) => ({
      kind: source.kind,
      message: messageOf(source, finding.due_date, finding.overdue, reason),
      ...finding,
    }));
    return { total, items };
  }
}
