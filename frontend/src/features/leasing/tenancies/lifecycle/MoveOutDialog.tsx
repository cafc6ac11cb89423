import { dayInSingapore } from '../../../../../../common/calendar';
import { nearestDayOf } from '../tenancy';
import { MoveOutInput } from './MoveOutInput';
import { type ActionProps, TenancyActionDialog } from './TenancyActionDialog';

export default function MoveOutDialog({ tenancy }: ActionProps) {
  const { end_date, termination_requested_date: noticeDate } = tenancy;
  const nearestToToday = nearestDayOf(tenancy, dayInSingapore());

  return (
    <TenancyActionDialog
      tenancy={tenancy}
      route="end"
      title="Move Out"
      intro="The tenancy ends on this day, and the room is free from the next. The deposit is settled afterwards."
      submitLabel="Record Move-Out"
      successMessage="Move-out recorded"
      initialValues={{ move_out_date: (noticeDate && end_date) ?? nearestToToday }}
    >
      <MoveOutInput tenancy={tenancy} route="end" />
    </TenancyActionDialog>
  );
}
