import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDay } from '../../../../../common/calendar';
import type { Enquiry } from '../../../api/generated/types';
import { DeleteDialog } from '../../../records/detail/DeleteButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { editDialog } from '../../../records/form/form-buttons';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { useIsPhone } from '../../../ui/breakpoints';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { CallButtons } from '../../operations/shared/ContactCard';
import { formatWhen } from '../../operations/shared/when';
import { WorkMenu } from '../../operations/shared/WorkMenu';
import { EraseButton } from '../../people/contacts/erasure/EraseButton';
import { PersonSummary } from '../../people/contacts/PersonSummary';
import { FeesCard } from '../booking-fees/FeesCard';
import { EnquiryBadge, namesOf, roomOf } from './enquiry-parts';
import { MatchingRoomsCard } from './MatchingRoomsCard';
import { stepsOf } from './steps';

const { Field } = viewFields('enquiries');

function EnquiryActions(props: RecordProps<'enquiries'>) {
  const { record: enquiry, resource } = props;
  const { id, name, status, erased, tenancy_id, available_actions } = enquiry;
  const openDialog = useOpenDialog();
  const steps = stepsOf(enquiry);
  const fitting = useIsPhone() ? 1 : 2;
  const shown = status === 'won' ? 0 : fitting;
  const item = (label: string, dialog: ReactNode) => ({
    label,
    onChoose: () => openDialog(dialog),
  });

  return (
    <>
      {status === 'won' && tenancy_id && enquiry.tenancy && (
        <LinkButton variant="contained" to={pathTo('tenancies', tenancy_id)}>
          Open Tenancy
        </LinkButton>
      )}
      {steps.slice(0, shown).map(({ label, dialog }, index) => (
        <Button
          key={label}
          {...(index === 0 && status !== 'lost'
            ? { variant: 'contained' }
            : { variant: 'outlined', color: 'inherit' })}
          onClick={() => openDialog(dialog)}
        >
          {label}
        </Button>
      ))}
      {!erased && available_actions.includes('edit') && (
        <Button
          variant="outlined"
          color="inherit"
          onClick={() => openDialog(editDialog(resource, enquiry))}
        >
          Edit
        </Button>
      )}
      {status === 'lost' && !erased && <EraseButton contact={{ resource, id, name }} />}
      <WorkMenu
        label="More actions"
        items={[
          ...steps.slice(shown).map(({ label, dialog }) => item(label, dialog)),
          available_actions.includes('delete') && item('Delete', <DeleteDialog {...props} />),
        ]}
      />
    </>
  );
}

function HoldNotice({ enquiry }: { enquiry: Enquiry }) {
  const { status, hold_until, is_hold_expired } = enquiry;
  if (status !== 'held' || !hold_until) return null;

  return (
    <Alert severity={is_hold_expired ? 'warning' : 'info'} role="note" sx={{ mb: 2.5 }}>
      {is_hold_expired
        ? `The hold on ${roomOf(enquiry)} ended on ${formatDay(hold_until)}, and others can take the room.`
        : `${roomOf(enquiry)} is held for them until ${formatDay(hold_until)}.`}
    </Alert>
  );
}

export default function EnquiryDetail(props: RecordProps<'enquiries'>) {
  const enquiry = props.record;
  const { status, room_id, tenancy, phone } = enquiry;

  return (
    <DetailPage
      title={namesOf(enquiry)}
      subtitle={enquiry.enquiry_number}
      badge={<EnquiryBadge enquiry={enquiry} />}
      actions={<EnquiryActions {...props} />}
      notice={<HoldNotice enquiry={enquiry} />}
      aside={
        enquiry.erased ? undefined : (
          <DetailCard title="Contact">
            <PersonSummary name={enquiry.name}>
              <Fact label="Phone" value={phone} />
              <Field record={enquiry} source="email" wide />
              {enquiry.partner_name && <Field record={enquiry} source="partner_name" />}
            </PersonSummary>
            <CallButtons code={null} phone={phone} />
          </DetailCard>
        )
      }
    >
      <FactsCard title="Enquiry Details">
        {enquiry.lost_reason && (
          <Field record={enquiry} source="lost_reason" label="Lost Because" wide />
        )}
        <Field record={enquiry} source="move_in_date" />
        {enquiry.move_out_date && <Field record={enquiry} source="move_out_date" />}
        <Field record={enquiry} source="budget" />
        {enquiry.agreed_rent !== null && <Field record={enquiry} source="agreed_rent" />}
        {room_id && <LinkFact label="Room" page="rooms" id={room_id} value={roomOf(enquiry)} />}
        {enquiry.viewing_date && (
          <Fact label="Viewing" value={formatWhen(enquiry.viewing_date, enquiry.viewing_time)} />
        )}
        {tenancy && (
          <LinkFact label="Tenancy" page="tenancies" id={tenancy.id} value={tenancy.tenancy_id} />
        )}
        <Field record={enquiry} source="source" />
        <Fact label="Assignee" value={enquiry.assignee?.name ?? 'Nobody'} />
        <Field record={enquiry} source="system_created_at" label="Received" />
        {enquiry.notes && <Field record={enquiry} source="notes" wide />}
      </FactsCard>
      <FeesCard enquiry={enquiry} />
      {(status === 'new' || status === 'viewing' || enquiry.is_hold_expired) && (
        <MatchingRoomsCard enquiry={enquiry} />
      )}
    </DetailPage>
  );
}
