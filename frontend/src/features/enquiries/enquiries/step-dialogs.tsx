import { Alert, Typography } from '@mui/material';
import { addDays, dayInSingapore } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Enquiry } from '../../../api/generated/types';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { hasPermission } from '../../../records/registry/registry';
import { FormSection } from '../../../ui/form/FormSection';
import { useInputValue } from '../../../ui/form/suggestions';
import { FeeInputs, newFee } from '../booking-fees/fee-dialogs';
import { type OfferedRoom, useAskingRent } from './asking-rent';
import { useStepCommand } from './step-command';

const USUAL_HOLD_DAYS = 3;

interface StepProps {
  enquiry: Enquiry;
  /** Replaces the enquiry's own room. */
  room?: OfferedRoom;
}

const ViewingInput = inputFor('ScheduleViewingEnquiry');

export function ViewingDialog({ enquiry, room = enquiry }: StepProps) {
  const { viewing_date, viewing_time } = enquiry;
  const { send, notice } = useStepCommand(enquiry, 'schedule-viewing');

  return (
    <FormDialog
      narrow
      title={`Viewing With ${enquiry.name}`}
      submitLabel="Schedule Viewing"
      failureMessage="Failed to schedule the viewing."
      successMessage="The viewing is on the team's calendar"
      initialValues={{ viewing_date, viewing_time, room_id: room.room_id }}
      save={send}
      header={notice}
    >
      <ViewingInput source="viewing_date" label="Date" />
      <ViewingInput source="viewing_time" label="Time" variant="time" />
      <ViewingInput source="room_id" />
    </FormDialog>
  );
}

const HoldInput = inputFor('HoldRoom');

function AgreedRentInput({ room }: { room: OfferedRoom }) {
  return <HoldInput source="agreed_rent" hint={useAskingRent('agreed_rent', room)} />;
}

function HoldFeeInputs() {
  return <FeeInputs prefix="fee." isOptional rent={useInputValue<number>('agreed_rent')} />;
}

export function HoldDialog({ enquiry, room = enquiry }: StepProps) {
  const { move_in_date, move_out_date, fee_held } = enquiry;
  const { send, notice } = useStepCommand(enquiry, 'hold');
  const usualEnd = addDays(dayInSingapore(), USUAL_HOLD_DAYS);
  const hold_until = enquiry.is_hold_expired ? usualEnd : (enquiry.hold_until ?? usualEnd);
  const isSameRoom = room.room_id === enquiry.room_id;
  const agreed_rent = (isSameRoom ? enquiry.agreed_rent : null) ?? room.asking_rent;
  const stay = { room_id: room.room_id, move_in_date, move_out_date, agreed_rent };

  return (
    <FormDialog
      maxWidth="sm"
      title={`Hold a Room for ${enquiry.name}`}
      submitLabel="Hold Room"
      failureMessage="Failed to hold the room."
      successMessage="Room held"
      header={notice}
      initialValues={{ ...stay, hold_until, fee: newFee() }}
      save={({ fee, ...hold }) => send({ ...hold, fee: fee.amount === null ? null : fee })}
    >
      <FormSection title="Hold">
        <HoldInput source="room_id" required fullWidth />
        <HoldInput source="move_in_date" required />
        <HoldInput source="move_out_date" hint="If empty, every later day is held" />
        <HoldInput source="hold_until" hint="The room is free again after this day" />
        <AgreedRentInput room={room} />
      </FormSection>
      {hasPermission('post') && fee_held === 0 && (
        <FormSection title="Booking Fee">
          <HoldFeeInputs />
        </FormSection>
      )}
    </FormDialog>
  );
}

const LoseInput = inputFor('LoseEnquiry');

export function LoseDialog({ enquiry }: StepProps) {
  const { latest, send, notice } = useStepCommand(enquiry, 'lose');
  const { status, enquiry_number, fee_held } = latest;

  return (
    <FormDialog
      narrow
      title={`Mark ${enquiry.name} as Lost?`}
      submitLabel="Mark as Lost"
      failureMessage="Failed to update the enquiry."
      successMessage={`${enquiry_number} marked as lost`}
      initialValues={{}}
      save={send}
      header={notice}
    >
      {status === 'held' && <Typography>Its hold ends, and others can take the room.</Typography>}
      <LoseInput source="lost_reason" placeholder="Found a room elsewhere" autoFocus />
      {fee_held > 0 && (
        <Alert severity="warning">
          The booking fee of {formatDollars(fee_held)} stays held until it is refunded or forfeited
          on the enquiry’s page.
        </Alert>
      )}
    </FormDialog>
  );
}
