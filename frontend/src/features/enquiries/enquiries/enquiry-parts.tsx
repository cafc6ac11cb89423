import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { termName } from '../../../../../common/terms';
import type { Enquiry } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { Badge, type Tone } from '../../../ui/Badge';
import { joinNonEmpty } from '../../../ui/format';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { AssigneeFilter, ChoiceFilter } from '../../operations/shared/filters';
import { formatWhen } from '../../operations/shared/when';

/* What the board, the list and a room's card share. */

const { column, numberColumn, filter } = viewFields('enquiries');

const TONES: Record<Enquiry['status'], Tone> = {
  new: 'brand',
  viewing: 'yellow',
  held: 'orange',
  won: 'green',
  lost: 'grey',
};

export function EnquiryBadge({ enquiry }: { enquiry: Enquiry }) {
  if (enquiry.is_hold_expired) return <Badge tone="red">Hold Expired</Badge>;
  return <Badge tone={TONES[enquiry.status]}>{termName(enquiry.status)}</Badge>;
}

export const namesOf = ({ name, partner_name }: Enquiry) => joinNonEmpty(' & ', name, partner_name);

export const roomOf = ({ room, property }: Enquiry) =>
  joinNonEmpty(', ', room?.room_number, property?.property_name);

/** What they are looking for, a line each. */
export const wishesOf = ({ move_in_date, budget }: Enquiry) =>
  [
    move_in_date && `From ${formatDay(move_in_date)}`,
    budget && `Up to ${formatDollars(budget)}`,
  ].filter((wish) => typeof wish === 'string');

/** What its status is waiting for, or why it ended. */
export function progressOf(enquiry: Enquiry): string | null {
  const { status, hold_until } = enquiry;
  if (status === 'viewing') return formatWhen(enquiry.viewing_date, enquiry.viewing_time);
  if (status === 'held' && hold_until) {
    return `${enquiry.is_hold_expired ? 'Ended' : 'Until'} ${formatDay(hold_until)}`;
  }
  return status === 'won' ? (enquiry.tenancy?.tenancy_id ?? null) : enquiry.lost_reason;
}

export const ENQUIRY_TABLE: TableLayout<Enquiry> = {
  columns: [
    numberColumn('enquiry_number'),
    column('name', {
      render: (row) => <TwoLines below={row.phone ?? row.email}>{namesOf(row)}</TwoLines>,
    }),
    { label: 'Room', render: roomOf },
    column('source'),
    column('move_in_date', { label: 'Move-In' }),
    column('budget'),
    column('status', {
      render: (row) => (
        <TwoLines below={progressOf(row)}>
          <EnquiryBadge enquiry={row} />
        </TwoLines>
      ),
    }),
  ],
  summary: (row) => ({
    title: namesOf(row),
    details: [roomOf(row), ...wishesOf(row), progressOf(row)],
    aside: <EnquiryBadge enquiry={row} />,
  }),
};

export const OWN_FILTERS = ['assignee_id'];

export function EnquiryFilters() {
  return (
    <>
      <ChoiceFilter {...filter('source')} />
      <AssigneeFilter needs="write" />
    </>
  );
}
