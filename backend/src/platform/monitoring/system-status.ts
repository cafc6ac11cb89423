import { ApiProperty } from '@nestjs/swagger';
import { DISK_CONTENTS, type DiskContent } from '../errors.js';
import type { DiskUsage } from '../storage/disks.js';

const STORE_ROLES = ['log', 'tables', 'jobs', 'files'] as const;
const STORE_KINDS = ['postgresql', 'eventstoredb', 'redis', 'folder', 's3'] as const;
const DISK_STATES = ['ok', 'low', 'full'] as const;

const Count = (description: string) => ApiProperty({ type: 'integer', description });
const Bytes = () =>
  ApiProperty({ type: 'integer', nullable: true, description: 'Null if unknown' });
const Instant = () => ApiProperty({ type: String, format: 'date-time', nullable: true });

export class StoreStatus {
  @ApiProperty({ enum: STORE_ROLES }) role!: (typeof STORE_ROLES)[number];
  @ApiProperty({ enum: STORE_KINDS }) kind!: (typeof STORE_KINDS)[number];
  @ApiProperty({ description: 'Whether it answers' }) is_up!: boolean;
}

class DiskStatus implements DiskUsage {
  @ApiProperty({ enum: Object.keys(DISK_CONTENTS) }) holds!: DiskContent;
  @ApiProperty({ enum: DISK_STATES }) state!: (typeof DISK_STATES)[number];
  @Bytes() free_bytes!: number | null;
  @Bytes() total_bytes!: number | null;
}

export class QueueCounts {
  @Count('Not yet taken by a worker') waiting!: number;
  @Count('Running now') active!: number;
  @Count('Failed, and waiting for another attempt') delayed!: number;
  @Count('Failed in every attempt') failed!: number;
}

export class JobRecord {
  @ApiProperty({ example: 'D-0001' }) display_id!: string;
  @ApiProperty() label!: string;
}

export class JobFailure {
  @ApiProperty() id!: string;
  @ApiProperty({ example: 'process-document' }) name!: string;
  @ApiProperty({ enum: ['delayed', 'failed'] }) state!: 'delayed' | 'failed';
  @Count('How often it has been tried') attempts!: number;
  @ApiProperty({ description: 'Why its last attempt failed' }) reason!: string;
  @Instant() last_tried_at!: string | null;
  @ApiProperty({ type: JobRecord, nullable: true }) record!: JobRecord | null;
}

export class SystemStatus {
  @ApiProperty({ type: [StoreStatus] }) stores!: StoreStatus[];
  @ApiProperty({ type: [DiskStatus] }) disks!: DiskStatus[];
  @Count('The number of events') log_length!: number;
  @Instant() last_event_at!: string | null;
  @Count('Jobs still to be done, by the tables') unfinished_jobs!: number;

  @ApiProperty({ description: 'Whether any process has been running jobs in the last minute' })
  has_worker!: boolean;

  @ApiProperty({ type: QueueCounts, nullable: true, description: 'Null if the queue is down' })
  jobs!: QueueCounts | null;

  @ApiProperty({ type: [JobFailure], nullable: true, description: 'Up to 100 in each state' })
  failed_jobs!: JobFailure[] | null;
}
