import type { ReactNode } from 'react';
import { dayInSingapore } from '../../../../../common/calendar';
import {
  describeRhythm,
  type Recurrence,
  VISIT_DAYS_AHEAD,
} from '../../../../../common/recurrence';
import { PreviewPanel } from '../../../records/commands/PreviewPanel';
import { inputFor } from '../../../records/form/FieldInput';
import { RecordPicker } from '../../../records/form/RecordPicker';
import { DotSeparated } from '../../../ui/DotSeparated';
import { FormSection, FullWidth, InputRow } from '../../../ui/form/FormSection';
import { useInputDay, useInputValue } from '../../../ui/form/suggestions';
import { SecondaryText } from '../../../ui/TwoLines';
import { AssigneeInput, ChecklistInput, TimeInput, VendorInput } from '../shared/inputs';
import { formatVisitDay, nextDates } from './rhythm';

const Input = inputFor('CreateService');
const DATES_SHOWN = 5;
const MAX_EVERY = 120;

function NextDates() {
  const every = useInputValue<number>('every') ?? 0;
  const unit = useInputValue<Recurrence['unit']>('unit');
  const first_date = useInputDay('first_date');
  const last_date = useInputDay('last_date');
  const isStep = Number.isInteger(every) && every >= 1 && every <= MAX_EVERY;
  if (!isStep || !unit || !first_date) return null;

  const recurrence = { every, unit, first_date, last_date };
  const dates = nextDates(recurrence, dayInSingapore(), DATES_SHOWN);
  return (
    <PreviewPanel title="Next dates">
      <div>{describeRhythm(recurrence)}</div>
      {dates.length > 0 ? (
        <DotSeparated parts={dates.map(formatVisitDay)} />
      ) : (
        'No date is to come.'
      )}
      <SecondaryText>
        Each becomes a work order {VISIT_DAYS_AHEAD} days ahead, for as long as the property is
        leased.
      </SecondaryText>
    </PreviewPanel>
  );
}

export function RoomInput({ propertyId }: { propertyId: string }) {
  return (
    <RecordPicker
      source="room_id"
      label="Room"
      hint="Leave it empty for the whole property"
      resource="rooms"
      picker={{ filter: { property_id: propertyId }, describe: (room) => room.room_number }}
    />
  );
}

export function TitleInputs() {
  return (
    <>
      <Input source="title" placeholder="Weekly cleaning" autoFocus />
      <Input source="category" hint="A cleaning or an inspection updates the rooms' last date" />
    </>
  );
}

export function ScheduleSections({ children }: { children?: ReactNode }) {
  return (
    <>
      <FormSection title="When">
        <InputRow widths="1fr 2fr">
          <Input source="every" />
          <Input source="unit" choiceLabel={(unit) => (unit === 'week' ? 'Weeks' : 'Months')} />
        </InputRow>
        <TimeInput />
        <Input source="first_date" hint="The other dates are counted from it" />
        <Input source="last_date" hint="Leave it empty for no end" />
        <NextDates />
      </FormSection>
      <FormSection title="Each Visit">
        <VendorInput />
        <AssigneeInput />
        <Input source="price" />
        <FullWidth>
          <ChecklistInput />
        </FullWidth>
        {children}
      </FormSection>
    </>
  );
}
