import type { Day } from '../../../../../../common/calendar.js';
import type { Cents } from '../../../../../../common/money.js';
import { TENANCY_STEPS } from '../../../../../../common/options.js';
import {
  CalendarDay,
  Choice,
  Money,
  Reference,
  Requires,
  Text,
  type OneOf,
  type Targeted,
} from '../../../../platform/index.js';

const UNCHANGED = { description: 'As before, unless given' };

@Requires('write')
export class RenewTenancy implements Targeted {
  id!: string;
  @CalendarDay('End date', { required: true }) end_date!: Day;
  @Money('Monthly rent', { required: true, positive: true }) monthly_rent!: Cents;
  @Money('Security deposit', UNCHANGED) security_deposit?: Cents | null;
}

@Requires('write')
export class ChangeRoom implements Targeted {
  id!: string;
  @Reference('Room', { required: 'Must select a room' }) room_id!: string;

  @CalendarDay('Move date', { required: true, description: 'The first day in the new room' })
  move_date!: Day;

  @CalendarDay('End date', UNCHANGED) end_date?: Day | null;
  @Money('Monthly rent', { ...UNCHANGED, positive: true }) monthly_rent?: Cents | null;
  @Money('Security deposit', UNCHANGED) security_deposit?: Cents | null;
}

@Requires('write')
export class EndTenancy implements Targeted {
  id!: string;

  @CalendarDay('Move-out date', { required: true, description: 'The last day to pay for' })
  move_out_date!: Day;
}

/** The move-out date becomes the end date, so that the room can be let from the day after. */
@Requires('write')
export class GiveNotice extends EndTenancy {
  @CalendarDay('Notice date', { description: 'Today, unless given' }) notice_date?: Day | null;
}

/** For a booking, a renewal or a change of room that never began. */
@Requires('write')
export class CancelTenancy implements Targeted {
  id!: string;
  @Text('Reason', { required: true }) reason!: string;
}

@Requires('write')
export class UndoTenancyStep implements Targeted {
  id!: string;

  @Choice('Step', TENANCY_STEPS, {
    required: true,
    description:
      'A renewal or a change of room is undone on the tenancy that it opened. That one is cancelled, and the answer is the earlier one',
  })
  step!: OneOf<typeof TENANCY_STEPS>;
}
