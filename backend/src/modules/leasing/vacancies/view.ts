import { ApiProperty, PickType } from '@nestjs/swagger';
import type { Day } from '#common/calendar';
import { AVAILABILITIES } from '#common/options';
import { DayProperty, OptionalDay, OptionalText } from '#platform/api';
import { RoomView } from '../rooms/index.js';

/** A tenancy that keeps a room from being let. */
class Booking {
  @ApiProperty({ format: 'uuid', description: "The tenancy's" }) id!: string;
  @ApiProperty({ example: 'T-0001' }) tenancy_id!: string;
  @OptionalText() tenant_name!: string | null;
  @DayProperty() start_date!: Day;
  @OptionalDay('Null while it waits for its terms') end_date!: Day | null;

  @ApiProperty({ description: "False for the home's Whole Unit, or for a room of a Whole Unit" })
  is_own!: boolean;
}

/** Days that no lease of the property covers. */
class UnleasedPeriod {
  @OptionalDay('Null for the days before its first lease') start_date!: Day | null;
  @OptionalDay('Null for the days after its last lease') end_date!: Day | null;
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

  @OptionalDay('The first leased day after its last booking, if there is one')
  free_from!: Day | null;
  @OptionalDay("The last day of the property's last lease") leased_until!: Day | null;

  @ApiProperty({ type: 'integer', nullable: true, description: 'Null unless it is empty today' })
  days_vacant!: number | null;

  @ApiProperty({ type: [Booking], description: 'Of the last 92 days and later, earliest first' })
  bookings!: Booking[];

  @ApiProperty({ type: [UnleasedPeriod], description: 'Earliest first' })
  unleased!: UnleasedPeriod[];
}
