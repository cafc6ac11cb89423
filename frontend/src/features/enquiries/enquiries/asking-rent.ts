import { formatDollars } from '../../../../../common/money';
import type { Enquiry } from '../../../api/generated/types';
import { usePickedRecord } from '../../../records/form/RecordPicker';
import { useInputValue, useSuggestion } from '../../../ui/form/suggestions';

/** The room with which a form opens. */
export type OfferedRoom = Pick<Enquiry, 'room_id' | 'asking_rent'>;

/** Keeps a rent at the chosen room's asking rent until another is typed, and returns a hint for it. */
export function useAskingRent(source: string, first: OfferedRoom): string | false {
  const isFirst = useInputValue('room_id') === first.room_id;
  const picked = usePickedRecord('rooms', 'room_id');
  const askingRent = isFirst ? first.asking_rent : (picked?.asking_rent ?? null);

  useSuggestion(source, askingRent);
  return askingRent !== null && `The asking rent is ${formatDollars(askingRent)}`;
}
