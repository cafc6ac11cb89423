import { ApiProperty, PickType } from '@nestjs/swagger';
import type { Day } from '#common/calendar';
import { AVAILABILITIES, RENEWAL_STATES } from '#common/options';
import { DayProperty, OptionalDay, OptionalText } from '#platform/api';
import { CurrentRent } from '#modules/portfolio';
import { RoomView } from '../rooms/index.js';

/** A tenancy that keeps a room from being let. */
class Booking {
  @ApiProperty({ format: 'uuid', description: "The tenancy's" }) id!: string;
  @ApiProperty({ example: 'T-0001' }) tenancy_id!: string;
  @OptionalText() tenant_name!: string | null;
  @DayProperty() start_date!: Day;
  @OptionalDay('Null while it is rolling, or waits for its terms') end_date!: Day | null;
  @ApiProperty({ description: 'It is let until notice is given' }) rolling!: boolean;
  @CurrentRent(true) current_rent!: number | null;
  @ApiProperty({ description: 'It is renewed, or the tenants have given notice or left' })
  is_decided!: boolean;

  @ApiProperty({ description: "False for the home's Whole Unit, or for a room of a Whole Unit" })
  is_own!: boolean;
}

/** Days that no lease of the property covers. */
class UnleasedPeriod {
  @OptionalDay('Null for the days before its first lease') start_date!: Day | null;
  @OptionalDay('Null for the days after its last lease') end_date!: Day | null;
}

class RenovationPeriod {
  @ApiProperty({ format: 'uuid', description: "The renovation's" }) id!: string;
  @ApiProperty() title!: string;
  @DayProperty() start_date!: Day;
  @DayProperty('The last day on which it closes the room') end_date!: Day;
}

const LOST_RENT_BASES = ['asking_rent', 'last_rent', 'unknown'] as const;

export class LostRentTotals {
  @ApiProperty({ description: 'In SGD' }) lost_per_month!: number;
  @ApiProperty({ description: 'In SGD, since each room became empty' }) lost_so_far!: number;
  @ApiProperty({ type: 'integer' }) rooms_at_asking_rent!: number;

  @ApiProperty({ type: 'integer', description: "Counted at their last tenancy's rent" })
  rooms_at_last_rent!: number;

  @ApiProperty({ type: 'integer', description: 'With neither rent, and so in neither total' })
  rooms_left_out!: number;
}

export type LostRent = Pick<VacancyView, 'lost_rent_basis' | 'lost_per_month' | 'lost_so_far'>;

export class VacancyView extends PickType(RoomView, [
  'id',
  'room_id',
  'room_number',
  'room_type',
  'property_id',
  'property',
  'occupancy_status',
  'is_counted',
  'is_under_renovation',
  'asking_rent',
]) {
  @ApiProperty({
    enum: AVAILABILITIES,
    description: 'As occupancy_status, but Unavailable while a Whole Unit covers it',
  })
  availability!: string;

  @OptionalDay(
    'The first leased day after its last booking that no renovation takes, if there is one',
  )
  free_from!: Day | null;
  @OptionalDay("The last day of an enquiry's hold on it") held_until!: Day | null;
  @OptionalDay("The last day of the property's last lease") leased_until!: Day | null;

  @ApiProperty({ type: 'integer', nullable: true, description: 'Null unless it is empty today' })
  days_vacant!: number | null;

  @ApiProperty({
    enum: RENEWAL_STATES,
    nullable: true,
    description: 'Of its own tenancy that runs today, if that has an end date',
  })
  renewal_state!: string | null;

  @ApiProperty({ type: Number, nullable: true, description: "For that tenancy's renewal, in SGD" })
  offered_rent!: number | null;

  @ApiProperty({ type: [Booking], description: 'Of the last 92 days and later, earliest first' })
  bookings!: Booking[];

  @ApiProperty({ type: [UnleasedPeriod], description: 'Earliest first' })
  unleased!: UnleasedPeriod[];

  @ApiProperty({ type: [RenovationPeriod], description: 'Of the last 92 days and later' })
  renovations!: RenovationPeriod[];

  @ApiProperty({ description: 'A turnover work order is still to be done' })
  is_being_prepared!: boolean;

  @ApiProperty({
    enum: LOST_RENT_BASES,
    nullable: true,
    description: 'Which rent the loss is counted at. Null unless it is empty today, and counted',
  })
  lost_rent_basis!: (typeof LOST_RENT_BASES)[number] | null;

  @ApiProperty({ type: Number, nullable: true, description: 'In SGD' })
  lost_per_month!: number | null;

  @ApiProperty({ type: Number, nullable: true, description: 'In SGD, for its `days_vacant`' })
  lost_so_far!: number | null;
}
