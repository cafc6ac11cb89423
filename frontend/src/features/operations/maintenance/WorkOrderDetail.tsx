import MapOutlined from '@mui/icons-material/MapOutlined';
import WhatsApp from '@mui/icons-material/WhatsApp';
import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import { isOpen } from '../../../../../common/operations';
import type { WorkOrder } from '../../../api/generated/types';
import { DeleteDialog } from '../../../records/detail/DeleteButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import WorkflowDialog from '../../../records/detail/WorkflowDialog';
import { viewFields } from '../../../records/fields/view-fields';
import { EditButton } from '../../../records/form/form-buttons';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { hasPermission } from '../../../records/registry/registry';
import { useIsPhone } from '../../../ui/breakpoints';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, Facts, FactsCard } from '../../../ui/cards/Facts';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { PhotosCard } from '../../documents/photos/PhotosCard';
import { DueBadge, PriorityBadge, StatusBadge } from '../shared/badges';
import CompleteDialog from '../shared/CompleteDialog';
import { ContactCard } from '../shared/ContactCard';
import { addressOf, mapLinkOf, placeOf } from '../shared/place';
import { PlaceFacts } from '../shared/PlaceFacts';
import { useOneTapStep } from '../shared/row-commands';
import { WorkMenu } from '../shared/WorkMenu';
import { ChecklistCard } from './ChecklistCard';
import { accessOf } from './job-message';
import { JobMessageDialog } from './JobMessageDialog';

const { Field } = viewFields('maintenance');

const quiet = { variant: 'outlined', color: 'inherit' } as const;

const sideBySide = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' },
  gap: 2.5,
};

// Stays under the thumb, however far the page is scrolled.
const stepBar = {
  position: 'sticky',
  bottom: 0,
  zIndex: 2,
  display: 'flex',
  gap: 1.5,
  mx: -2,
  mt: 2.5,
  mb: -6,
  px: 2,
  py: 1.25,
  borderTop: 1,
  borderColor: 'divider',
  bgcolor: 'var(--surface)',
  '& button, & a': { flex: 1, minHeight: 52, fontSize: '1rem' },
  '&:empty': { display: 'none' },
};

function StepButtons({ order }: { order: WorkOrder }) {
  const openDialog = useOpenDialog();
  const { mutate, isPending } = useOneTapStep('maintenance');
  const mayStart = order.available_actions.includes('start');

  return (
    <>
      {mayStart && (
        <Button
          variant="contained"
          disabled={isPending}
          onClick={() => mutate({ record: order, action: 'start', past: 'started' })}
        >
          Start
        </Button>
      )}
      {order.available_actions.includes('complete') && (
        <Button
          {...(mayStart ? quiet : { variant: 'contained' })}
          onClick={() => openDialog(<CompleteDialog id={order.id} />)}
        >
          Complete
        </Button>
      )}
    </>
  );
}

function OfficeActions(props: RecordProps<'maintenance'>) {
  const order = props.record;
  const may = (action: WorkOrder['available_actions'][number]) =>
    order.available_actions.includes(action);
  const openDialog = useOpenDialog();
  const { mutate } = useOneTapStep('maintenance');
  const cancel = (
    <WorkflowDialog {...props} name={order.work_order_number} action="cancel" label="Cancel" />
  );

  return (
    <>
      {order.vendor && may('edit') && (
        <Button
          {...quiet}
          startIcon={<WhatsApp />}
          onClick={() => openDialog(<JobMessageDialog order={order} />)}
        >
          Send to Vendor
        </Button>
      )}
      {may('edit') && (
        <EditButton {...props} startIcon={null}>
          Edit
        </EditButton>
      )}
      {may('reopen') && (
        <Button
          {...quiet}
          onClick={() => mutate({ record: order, action: 'reopen', past: 'reopened' })}
        >
          Reopen
        </Button>
      )}
      <WorkMenu
        label="More actions"
        items={[
          may('cancel') && { label: 'Cancel Work Order', onChoose: () => openDialog(cancel) },
          may('delete') && {
            label: 'Delete',
            onChoose: () => openDialog(<DeleteDialog {...props} />),
          },
        ]}
      />
    </>
  );
}

/** With the number that is on its label. */
function AssetFact({ asset }: { asset: NonNullable<WorkOrder['asset']> }) {
  const fact = { label: 'Asset', value: `${asset.label} (${asset.display_id})` };
  return hasPermission('read') ? (
    <LinkFact {...fact} page="assets" id={asset.id} />
  ) : (
    <Fact {...fact} />
  );
}

/** What somebody needs to find the door and to know whether to go in. */
function JobCard({ order }: { order: WorkOrder }) {
  const { property, ticket, status, scheduled_date: day } = order;
  const map = mapLinkOf(property);
  const access = isOpen(status) && accessOf(order);

  return (
    <DetailCard
      title="The Job"
      action={
        map && (
          <Button startIcon={<MapOutlined />} href={map} target="_blank" rel="noreferrer">
            Open Map
          </Button>
        )
      }
    >
      <Stack spacing={2}>
        <div>
          <Typography sx={{ fontSize: '1.0625rem', fontWeight: 600 }}>{placeOf(order)}</Typography>
          <Typography>{addressOf(property)}</Typography>
        </div>
        {access && <Alert severity={ticket?.may_enter ? 'info' : 'warning'}>{access}</Alert>}
        <Facts>
          {ticket && ticket.title !== order.title && (
            <Fact wide label="Reported" value={ticket.title} />
          )}
          <Fact
            label="When"
            value={
              day ? <DueBadge day={day} time={order.scheduled_time} status={status} /> : 'No date'
            }
          />
          {order.asset && <AssetFact asset={order.asset} />}
          <Fact label="Assignee" value={order.assignee?.name} />
          {ticket?.priority && (
            <Fact label="Priority" value={<PriorityBadge priority={ticket.priority} />} />
          )}
          {order.completed_on && <Field record={order} source="completed_on" />}
          {order.description && <Field record={order} source="description" wide />}
          {order.completion_notes && <Field record={order} source="completion_notes" wide />}
          {order.reason && (
            <Field record={order} source="reason" label="Why it was cancelled" wide />
          )}
        </Facts>
      </Stack>
    </DetailCard>
  );
}

function OfficeCards({ order }: { order: WorkOrder }) {
  const { vendor, ticket, service, renovation } = order;
  return (
    <>
      {vendor && <ContactCard title="Vendor" resource="vendors" contact={vendor} />}
      <FactsCard title="Work Order Details">
        <PlaceFacts {...order} />
        <Field record={order} source="category" />
        {order.price != null && <Field record={order} source="price" />}
        {ticket && (
          <LinkFact
            wide
            label="Ticket"
            page="tickets"
            id={ticket.id}
            value={`${ticket.ticket_number} · ${ticket.title}`}
          />
        )}
        {renovation && (
          <LinkFact
            wide
            label="Renovation"
            page={renovation.resource}
            id={renovation.id}
            value={renovation.label}
          />
        )}
        {service && (
          <LinkFact
            wide
            label="Service"
            page={service.resource}
            id={service.id}
            value={service.label}
          />
        )}
      </FactsCard>
    </>
  );
}

/** Also serves the role `field`, which can open nothing that a work order refers to. */
export default function WorkOrderDetail(props: RecordProps<'maintenance'>) {
  const order = props.record;
  const isPhone = useIsPhone();
  const photos = {
    entity: { type: 'work-order', id: order.id },
    canAdd: !order.erased && hasPermission('work'),
  };
  const steps = <StepButtons order={order} />;

  return (
    <>
      <DetailPage
        title={order.title}
        subtitle={order.work_order_number}
        badge={<StatusBadge status={order.status} />}
        actions={
          <>
            {!isPhone && steps}
            <OfficeActions {...props} />
          </>
        }
        aside={hasPermission('read') ? <OfficeCards order={order} /> : undefined}
      >
        <JobCard order={order} />
        {order.ticket && (
          <PhotosCard
            title="Ticket's Photos"
            entity={{ type: 'ticket', id: order.ticket.id }}
            canAdd={false}
            hidesIfEmpty
          />
        )}
        <ChecklistCard order={order} />
        <Box sx={sideBySide}>
          <PhotosCard title="Photos Before" stage="before" {...photos} />
          <PhotosCard title="Photos After" stage="after" {...photos} />
        </Box>
      </DetailPage>
      {isPhone && (
        <Box className="step-bar" sx={stepBar}>
          {steps}
          {!isOpen(order.status) && !hasPermission('read') && (
            <LinkButton to={pathTo('personal')} variant="contained">
              Back to My Jobs
            </LinkButton>
          )}
        </Box>
      )}
    </>
  );
}
