import { ApiProperty } from '@nestjs/swagger';
import { formatDiskSpace } from '#common/disks';
import { DISK_CONTENTS } from '#platform/errors';
import type { DiskUsage } from '#platform/storage';
import { BACKUP_ALERTS } from '#modules/backups';

const ALERT_KINDS = ['disk_low', 'disk_full', ...BACKUP_ALERTS] as const;

/** A notification about the installation rather than about a record. */
export class Alert {
  @ApiProperty({ enum: ALERT_KINDS }) kind!: (typeof ALERT_KINDS)[number];
  @ApiProperty({ example: 'The disk that holds the data folder is almost full' }) subject!: string;
  @ApiProperty() message!: string;
}

export function alertsAbout(disks: DiskUsage[]): Alert[] {
  return disks.flatMap(({ holds, state, free_bytes }): Alert[] => {
    const disk = `The disk that holds ${DISK_CONTENTS[holds]}`;

    if (state === 'full') {
      const message = 'Changes cannot be saved until space is freed on it.';
      return [{ kind: 'disk_full', subject: `${disk} is full`, message }];
    }
    if (state === 'low') {
      const message = `${formatDiskSpace(free_bytes ?? 0)} is left. Free some space before saving stops.`;
      return [{ kind: 'disk_low', subject: `${disk} is almost full`, message }];
    }
    return [];
  });
}
