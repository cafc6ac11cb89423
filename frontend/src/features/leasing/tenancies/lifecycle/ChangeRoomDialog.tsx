import { formatDollars } from '../../../../../../common/money';
import { rentOn } from '../../../../../../common/rent-periods';
import { inputFor } from '../../../../records/form/FieldInput';
import { useInputDay, useInputValue, useSuggestion } from '../../../../ui/form/suggestions';
import { StepPreview } from './StepPreview';
import { SuccessorAmounts, useSuccessorAmounts } from './SuccessorTerms';
import { TenancyActionDialog, type ActionProps } from './TenancyActionDialog';

const Input = inputFor('ChangeRoom');

function MoveInputs({ tenancy }: ActionProps) {
  const room_id = useInputValue<string>('room_id');
  const move_date = useInputDay('move_date');
  const terms = { room_id, move_date, end_date: useInputDay('end_date'), ...useSuccessorAmounts() };

  const rent = move_date ? rentOn(tenancy, move_date) : tenancy.current_rent;
  // Rent-free days go on in the new room if no rent is given.
  useSuggestion('monthly_rent', rent || null);
  const rentHint = move_date ? `${formatDollars(rent)} on that day` : `Now ${formatDollars(rent)}`;

  return (
    <>
      <Input source="room_id" label="New Room" reference="rooms" />
      <Input source="move_date" hint="The first day in the new room" />
      <Input source="end_date" hint={tenancy.rolling && 'It stays rolling, if left blank'} />
      <SuccessorAmounts tenancy={tenancy} rentHint={rentHint} isRentOptional />
      <StepPreview
        tenancy={tenancy}
        route="change-room"
        body={room_id && move_date ? terms : null}
      />
    </>
  );
}

export default function ChangeRoomDialog({ tenancy }: ActionProps) {
  const { end_date, current_rent, security_deposit } = tenancy;

  return (
    <TenancyActionDialog
      tenancy={tenancy}
      route="change-room"
      title="Change Room"
      intro="A tenancy of the new room takes over the tenants, the deposit, the monthly charges and the payment reference. This one ends on the day before."
      submitLabel="Change Room"
      successMessage="Room changed"
      initialValues={{ end_date, monthly_rent: current_rent || null, security_deposit }}
      opens="tenancies"
    >
      <MoveInputs tenancy={tenancy} />
    </TenancyActionDialog>
  );
}
