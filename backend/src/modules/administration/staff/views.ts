import { ApiProperty } from '@nestjs/swagger';
import { STAFF_STATUSES, type StaffStatus } from '#common/options';
import { RecordView } from '#platform/api';
import { StaffFields } from './staff.js';

export class StaffView extends RecordView(StaffFields) {
  @ApiProperty({ example: 'S-0001' }) staff_id!: string;

  @ApiProperty({ enum: STAFF_STATUSES, description: 'Pending until a password is chosen' })
  status!: StaffStatus;

  @ApiProperty({ type: String, format: 'date-time', nullable: true })
  link_expires_at!: string | null;

  @ApiProperty() has_two_factor!: boolean;
}

export class StaffWithLink extends StaffView {
  @ApiProperty({
    type: String,
    nullable: true,
    example: '/set-password#…',
    description: 'Where they choose a password. Null when a request is repeated',
  })
  link!: string | null;
}
