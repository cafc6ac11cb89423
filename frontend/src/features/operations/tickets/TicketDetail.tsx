import { Alert, Button } from '@mui/material';
import { termName } from '../../../../../common/terms';
import { DeleteDialog } from '../../../records/detail/DeleteButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { EditButton } from '../../../records/form/form-buttons';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { mayAccess } from '../../../records/registry/registry';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { PhotosCard } from '../../documents/photos/PhotosCard';
import { DueBadge, PriorityBadge, StatusBadge } from '../shared/badges';
import { ContactCard } from '../shared/ContactCard';
import { nextStepOf } from '../shared/next-steps';
import { NextStepButton } from '../shared/NextStepButton';
import { placeOf } from '../shared/place';
import { PlaceFacts } from '../shared/PlaceFacts';
import ResolveDialog from '../shared/ResolveDialog';
import { WorkMenu } from '../shared/WorkMenu';
import { movesOf, useMoves } from './moves';

const { Field } = viewFields('tickets');

function TicketActions(props: RecordProps<'tickets'>) {
  const ticket = props.record;
  const openDialog = useOpenDialog();
  const { move } = useMoves();
  const next = nextStepOf('tickets', ticket)?.action;
  const remove = { label: 'Delete', onChoose: () => openDialog(<DeleteDialog {...props} />) };

  return (
    <>
      <NextStepButton {...props} variant="contained" size="medium" sx={{}} />
      {movesOf(ticket)
        .filter(({ action }) => action !== next)
        .map(({ action, to }) => (
          <Button
            key={action}
            variant="outlined"
            color="inherit"
            onClick={() =>
              action === 'resolve' ? openDialog(<ResolveDialog id={ticket.id} />) : move(ticket, to)
            }
          >
            {termName(action)}
          </Button>
        ))}
      {ticket.available_actions.includes('edit') && (
        <EditButton {...props} startIcon={null}>
          Edit
        </EditButton>
      )}
      <WorkMenu
        label="More actions"
        items={[ticket.available_actions.includes('delete') && remove]}
      />
    </>
  );
}

export default function TicketDetail(props: RecordProps<'tickets'>) {
  const ticket = props.record;
  const { status, tenancy, waiting_reason, reporter } = ticket;

  return (
    <DetailPage
      title={ticket.title}
      subtitle={`${ticket.ticket_number} · ${placeOf(ticket)}`}
      badge={<StatusBadge status={status} />}
      actions={<TicketActions {...props} />}
      notice={
        waiting_reason && (
          <Alert severity="info" sx={{ mb: 2.5, overflowWrap: 'anywhere' }}>
            Waiting for: {waiting_reason}
          </Alert>
        )
      }
      aside={
        tenancy?.tenant ? (
          <ContactCard title="Tenant" resource="tenants" contact={tenancy.tenant}>
            <LinkFact label="Tenancy" page="tenancies" id={tenancy.id} value={tenancy.tenancy_id} />
          </ContactCard>
        ) : undefined
      }
    >
      <FactsCard title="Ticket Details">
        {ticket.description && <Field record={ticket} source="description" wide />}
        <Fact label="Priority" value={<PriorityBadge priority={ticket.priority} />} />
        <Fact label="Due" value={<DueBadge day={ticket.due_date} status={status} />} />
        <Fact label="Assignee" value={ticket.assignee?.name ?? 'Nobody'} />
        <Field record={ticket} source="category" />
        <PlaceFacts {...ticket} />
        <Field record={ticket} source="may_enter" />
        <Field record={ticket} source="system_created_at" label="Logged" />
        {reporter && (
          <LinkFact
            label="Reported By"
            page={reporter.resource}
            id={reporter.id}
            value={reporter.label}
          />
        )}
        {tenancy && <Field record={ticket} source="visible_to_tenant" />}
        {ticket.resolved_on && <Field record={ticket} source="resolved_on" />}
        {ticket.resolution_notes && <Field record={ticket} source="resolution_notes" wide />}
      </FactsCard>
      <PhotosCard
        title="Photos"
        entity={{ type: 'ticket', id: ticket.id }}
        canAdd={!ticket.erased && mayAccess('tickets', 'edit')}
      />
    </DetailPage>
  );
}
