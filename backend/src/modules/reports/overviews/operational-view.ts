import { ApiProperty } from '@nestjs/swagger';
import type { Day } from '#common/calendar';
import type { Month } from '#common/months';
import { MonthProperty } from '#platform/api';
import { RecordPointer } from '#platform/records';
import { MAX_DUE_RECORDS } from '#modules/notifications';

const Percent = () =>
  ApiProperty({ type: Number, nullable: true, description: 'Null when no room was available' });

class OccupancyMonth {
  @MonthProperty() month!: Month;
  @ApiProperty({ type: 'integer' }) let_days!: number;
  @ApiProperty({ type: 'integer' }) available_days!: number;
  @Percent() occupancy_percent!: number | null;
}

class RoomCounts {
  @ApiProperty({ type: 'integer' }) let_rooms!: number;
  @ApiProperty({ type: 'integer' }) available_rooms!: number;
}

class PropertyRooms extends RoomCounts {
  @ApiProperty({ format: 'uuid' }) property_id!: string;
  @ApiProperty() property_code!: string;
  @ApiProperty() property_name!: string;
}

class OccupancyToday extends RoomCounts {
  @Percent() occupancy_percent!: number | null;

  @ApiProperty({ type: [PropertyRooms], description: 'Most empty rooms first' })
  properties!: PropertyRooms[];
}

class AgendaItem {
  @ApiProperty({ example: 'CMR01, Marina Court' }) subject!: string;

  @ApiProperty({ type: String, nullable: true, description: 'Such as the main tenant' })
  detail!: string | null;

  @ApiProperty({ type: String, format: 'date', nullable: true }) due_date!: Day | null;
  @ApiProperty() overdue!: boolean;
  @ApiProperty() record!: RecordPointer;
}

export class AgendaList {
  @ApiProperty({ type: 'integer' }) total!: number;
  @ApiProperty({ type: [AgendaItem], maxItems: MAX_DUE_RECORDS }) items!: AgendaItem[];
}

export class Agenda {
  @ApiProperty() move_ins!: AgendaList;
  @ApiProperty() move_outs!: AgendaList;
  @ApiProperty() expiring_tenancies!: AgendaList;
  @ApiProperty() expiring_property_leases!: AgendaList;
  @ApiProperty() expiring_passes!: AgendaList;
  @ApiProperty() stamp_duty_due!: AgendaList;
  @ApiProperty() unsigned_agreements!: AgendaList;
}

export class OperationalOverview {
  @ApiProperty() today!: OccupancyToday;

  @ApiProperty({ type: [OccupancyMonth], description: 'Twelve, ending with this month' })
  months!: OccupancyMonth[];

  @ApiProperty() agenda!: Agenda;
}
