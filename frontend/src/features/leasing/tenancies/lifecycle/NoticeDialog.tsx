import { addDays, dayInSingapore, formatDay, type Day } from '../../../../../../common/calendar';
import { inputFor } from '../../../../records/form/FieldInput';
import { SuggestionHint } from '../../../../ui/form/SuggestionHint';
import { useInputDay, useSuggestion } from '../../../../ui/form/suggestions';
import { formatCount } from '../../../../ui/format';
import { nearestDayOf, type TenancyWithTerms } from '../tenancy';
import { MoveOutInput } from './MoveOutInput';
import { TenancyActionDialog, type ActionProps } from './TenancyActionDialog';

const Input = inputFor('GiveNotice');

/** When the agreed notice runs out, if one was agreed. */
function endOfNotice(tenancy: TenancyWithTerms, given: Day | null): Day | null {
  const days = tenancy.termination_notice_days;
  return given && days ? nearestDayOf(tenancy, addDays(given, days)) : null;
}

function LastDayInput({ tenancy }: { tenancy: TenancyWithTerms }) {
  const notice_date = useInputDay('notice_date');
  const day = endOfNotice(tenancy, notice_date);
  useSuggestion('move_out_date', day);

  const hint = day && (
    <SuggestionHint source="move_out_date" value={day} shown={formatDay(day)}>
      The agreed notice is {formatCount(tenancy.termination_notice_days, 'day')}.
    </SuggestionHint>
  );
  return <MoveOutInput tenancy={tenancy} route="notice" terms={{ notice_date }} hint={hint} />;
}

export default function NoticeDialog({ tenancy }: ActionProps) {
  const today = dayInSingapore();

  return (
    <TenancyActionDialog
      tenancy={tenancy}
      route="notice"
      title="Give Notice"
      intro="The move-out date becomes the end date, so that the room can be let from the day after."
      submitLabel="Record Notice"
      successMessage="Notice recorded"
      initialValues={{ notice_date: today, move_out_date: endOfNotice(tenancy, today) }}
    >
      <Input source="notice_date" />
      <LastDayInput tenancy={tenancy} />
    </TenancyActionDialog>
  );
}
