import type { Day } from '#common/calendar';
import { MAX_ENQUIRY_MESSAGE } from '#common/listing';
import type { Cents } from '#common/money';
import { CalendarDay, Email, Money, Notes, Text, Uuid } from '#platform/records';

const PHONE = {
  pattern: /^\+?[\s().-]*(\d[\s().-]*){7,15}$/,
  message: 'Enter a phone number, such as 9123 4567 or +60 12 345 6789',
};

/** All that a stranger can set. */
export class PublicEnquiry {
  @Text('Name', { required: 'Enter your name', max: 100 }) name!: string;

  @Email('Email', { required: 'Enter an email address or a phone number', unless: 'phone' })
  email?: string | null;

  @Text('Phone', { max: 30, format: PHONE }) phone?: string | null;
  @Text('Their name', { max: 100, description: 'Of somebody who moves in too' }) partner_name?:
    string | null;
  @CalendarDay('Move-in date') move_in_date?: Day | null;
  @Money('Budget', { positive: true, max: 99_999 }) budget?: Cents | null;
  @Notes('Message', { max: MAX_ENQUIRY_MESSAGE }) message?: string | null;
  @Uuid('Room', { description: 'One of the listed rooms' }) room_id?: string | null;
}
