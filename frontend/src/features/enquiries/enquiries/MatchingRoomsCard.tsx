import { Button } from '@mui/material';
import { useState } from 'react';
import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { Enquiry, MatchingRoom, MatchingRooms } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { LoadFailure } from '../../../records/LoadFailure';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { formatNumber } from '../../../ui/format';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { DataTable } from '../../../ui/table/DataTable';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { HoldDialog, ViewingDialog } from './step-dialogs';

const FIRST_SHOWN = 5;

const nameOf = ({ room, property }: MatchingRoom) =>
  `${room.room_number}, ${property.property_name}`;
const rentOf = ({ asking_rent }: MatchingRoom) =>
  asking_rent === null ? 'No asking rent' : formatDollars(asking_rent);
const freeOf = ({ free_from }: MatchingRoom) =>
  free_from > dayInSingapore() ? `From ${formatDay(free_from)}` : 'Now';

function Steps({ enquiry, room }: { enquiry: Enquiry; room: MatchingRoom }) {
  const openDialog = useOpenDialog();
  const props = { enquiry, room: { room_id: room.id, asking_rent: room.asking_rent } };
  const steps = [
    { action: 'schedule-viewing', label: 'Viewing', dialog: <ViewingDialog {...props} /> },
    { action: 'hold', label: 'Hold', dialog: <HoldDialog {...props} /> },
  ] as const;

  return steps
    .filter(({ action }) => enquiry.available_actions.includes(action))
    .map(({ label, dialog }) => (
      <Button
        key={label}
        size="small"
        aria-label={`${label} ${nameOf(room)}`}
        onClick={() => openDialog(dialog)}
      >
        {label}
      </Button>
    ));
}

function tableFor(enquiry: Enquiry): TableLayout<MatchingRoom> {
  const steps = (room: MatchingRoom) => <Steps {...{ enquiry, room }} />;
  const link = (row: MatchingRoom) => (
    <TwoLines below={row.room.room_type}>
      <PageLink to={pathTo('rooms', row.id)}>{nameOf(row)}</PageLink>
    </TwoLines>
  );
  return {
    columns: [
      { label: 'Room', render: link },
      { label: 'Free', render: freeOf },
      { label: 'Asking Rent', align: 'right', render: rentOf },
      { label: 'Next Step', align: 'right', render: steps },
    ],
    summary: (row) => ({
      title: nameOf(row),
      details: [rentOf(row), freeOf(row)],
      aside: steps(row),
    }),
  };
}

export function MatchingRoomsCard({ enquiry }: { enquiry: Enquiry }) {
  const { data, error, refetch } = useJson<MatchingRooms>(`enquiries/${enquiry.id}/rooms`);
  const [isExpanded, setExpanded] = useState(false);
  const { move_in_date, budget } = enquiry;
  const when = move_in_date ? `by ${formatDay(move_in_date)}` : 'within 30 days';

  function content() {
    if (!data) return error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />;
    if (data.total > 0)
      return <DataTable label="Rooms that fit" table={tableFor(enquiry)} rows={shown} />;
    return (
      <CardNote>
        No room is free {when}
        {budget !== null && ` at ${formatDollars(budget)} or less`}.
      </CardNote>
    );
  }

  const shown = data?.rooms.slice(0, isExpanded ? undefined : FIRST_SHOWN) ?? [];
  const isCut = data && data.total > shown.length;
  const count = isCut ? ` (${shown.length} of ${formatNumber(data.total)})` : '';
  const more = data && data.rooms.length > shown.length && (
    <Button size="small" onClick={() => setExpanded(true)}>
      Show More
    </Button>
  );
  return (
    <DetailCard title={`Rooms That Fit${count}`} action={more} flush={data?.total !== 0}>
      {content()}
    </DetailCard>
  );
}
