import { addDays } from '../../../../../../common/calendar';
import { inputFor } from '../../../../records/form/FieldInput';
import { useInputDay } from '../../../../ui/form/suggestions';
import type { TenancyWithTerms } from '../tenancy';
import { LastDayPreview } from './MoveOutInput';
import { FirstInvoice, SuccessorInputs } from './SuccessorTerms';
import { TenancyActionDialog, type ActionProps } from './TenancyActionDialog';

const Input = inputFor('ChangeRoom');

function MovePreview({ tenancy }: { tenancy: TenancyWithTerms }) {
  const day = useInputDay('move_date');

  return (
    <>
      <LastDayPreview tenancy={tenancy} day={day && addDays(day, -1)} />
      <FirstInvoice tenancy={tenancy} start={day} />
    </>
  );
}

export default function ChangeRoomDialog({ tenancy }: ActionProps) {
  const { end_date, monthly_rent, security_deposit } = tenancy;

  return (
    <TenancyActionDialog
      tenancy={tenancy}
      route="change-room"
      title="Change Room"
      intro="A tenancy of the new room takes over the tenants, the deposit and the payment reference. This one ends on the day before."
      submitLabel="Change Room"
      successMessage="Room changed"
      initialValues={{ end_date, monthly_rent, security_deposit }}
      opens="tenancies"
    >
      <Input source="room_id" label="New Room" reference="rooms" />
      <Input source="move_date" hint="The first day in the new room" />
      <SuccessorInputs tenancy={tenancy} />
      <MovePreview tenancy={tenancy} />
    </TenancyActionDialog>
  );
}
