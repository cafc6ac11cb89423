import { ApiProperty, PickType } from '@nestjs/swagger';
import type { Day } from '../../../../../common/calendar.js';
import { AVAILABILITIES } from '../../../../../common/options.js';
import { RoomView } from '../rooms/resource.js';

const DayOrNull = (description: string) =>
  ApiProperty({ type: String, format: 'date', nullable: true, description });

/** A tenancy that keeps a room from being let. */
export class Booking {
  @ApiProperty({ format: 'uuid', description: "The tenancy's" }) id!: string;
  @ApiProperty({ example: 'T-0001' }) tenancy_id!: string;
  @ApiProperty({ type: String, nullable: true }) tenant_name!: string | null;
  @ApiProperty({ format: 'date' }) start_date!: Day;
  @DayOrNull('Null while it waits for its terms') end_date!: Day | null;

  @ApiProperty({ description: "False for the home's Whole Unit, or for a room of a Whole Unit" })
  is_own!: boolean;
}

/** Days that no lease of the property covers. */
export class UnleasedPeriod {
  @DayOrNull('Null for the days before its first lease') start_date!: Day | null;
  @DayOrNull('Null for the days after its last lease') end_date!: Day | null;
}

export class VacancyView extends PickType(RoomView, [
  'id',
  'room_id',
  'room_number',
  'room_type',
  'property_id',
  'property',
  'occupancy_status',
  'is_counted',
]) {
  @ApiProperty({
    enum: AVAILABILITIES,
    description: 'As occupancy_status, but Unavailable while a Whole Unit covers it',
  })
  availability!: string;

  @DayOrNull('The first leased day after its last booking, if there is one') free_from!: Day | null;
  @DayOrNull("The last day of the property's last lease") leased_until!: Day | null;

  @ApiProperty({ type: 'integer', nullable: true, description: 'Null unless it is empty today' })
  days_vacant!: number | null;

  @ApiProperty({ type: [Booking], description: 'Of the last 92 days and later, earliest first' })
  bookings!: Booking[];

  @ApiProperty({ type: [UnleasedPeriod], description: 'Earliest first' })
  unleased!: UnleasedPeriod[];
}
