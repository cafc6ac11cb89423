import { ApiProperty } from '@nestjs/swagger';
import { ROLES, STAFF_STATUSES, type StaffStatus } from '../../../../../common/options.js';
import {
  anyOf,
  byColumn,
  byText,
  choiceFilter,
  fieldNames,
  RecordView,
  SYSTEM_COLUMNS,
  type Resource,
} from '../../../platform/index.js';
import { staffRecord } from './projection.js';
import { StaffFields } from './staff.js';

export class StaffView extends RecordView(StaffFields) {
  @ApiProperty({ example: 'S-0001' }) staff_id!: string;

  @ApiProperty({ enum: STAFF_STATUSES, description: 'Pending until a password is chosen' })
  status!: StaffStatus;

  @ApiProperty({ type: String, format: 'date-time', nullable: true })
  link_expires_at!: string | null;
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

export const staff: Resource<StaffView> = {
  name: 'staff',
  type: staffRecord,
  permission: 'administer',
  view: StaffView,
  displayIdField: 'staff_id',
  sorts: {
    name: byText('name'),
    email: byText('email'),
    role: byColumn('role'),
    status: byColumn('status'),
  },
  filters: { role: choiceFilter('role', ROLES), status: choiceFilter('status', STAFF_STATUSES) },

  select: (db, ids) =>
    db
      .selectFrom('staff')
      .select([...SYSTEM_COLUMNS, 'display_id as staff_id', ...fieldNames(StaffFields)])
      .select(['status', 'link_expires_at'])
      .where('id', '=', anyOf(ids)),
};
