import { ApiProperty } from '@nestjs/swagger';
import { OptionalText } from '#platform/api';
import type { MadeBackup } from './backup-history.js';

export const BACKUP_ALERTS = ['backup_failed', 'backup_missing', 'backup_incomplete'] as const;

const Count = (description: string) => ApiProperty({ type: 'integer', description });

class LastBackup implements MadeBackup {
  @ApiProperty({ description: 'Its path on the server' }) file!: string;
  @ApiProperty({ format: 'date-time' }) made_at!: string;
  @Count('Of the archive') size_bytes!: number;
  @Count('The events in it') events!: number;
  @Count('The files and keys in it') files!: number;
  @Count('Files that it lacks, since the file store had lost them') lost_files!: number;
}

export class BackupProblem {
  @ApiProperty({ enum: BACKUP_ALERTS }) kind!: (typeof BACKUP_ALERTS)[number];
  @ApiProperty({ example: 'The last backup failed' }) subject!: string;
  @ApiProperty({ description: 'What to do about it' }) message!: string;
}

export class BackupStatus {
  @OptionalText('BACKUP_DIR. Without it no backup is automatic') folder!: string | null;

  @ApiProperty({ type: 'integer', nullable: true, description: 'How many the folder keeps' })
  keep!: number | null;

  @ApiProperty({ type: LastBackup, nullable: true, description: 'The newest that still exists' })
  last!: LastBackup | null;

  @ApiProperty({ type: String, format: 'date-time', nullable: true }) next_at!: string | null;
  @ApiProperty({ description: 'Whether one is asked for or under way' }) is_pending!: boolean;
  @ApiProperty({ type: BackupProblem, nullable: true }) problem!: BackupProblem | null;
  @ApiProperty({ description: 'The demo is never backed up' }) is_demo!: boolean;
}
