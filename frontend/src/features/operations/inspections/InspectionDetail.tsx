import MapOutlined from '@mui/icons-material/MapOutlined';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDollars } from '../../../../../common/money';
import { counted } from '../../../../../common/terms';
import type { Inspection } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { PdfButton } from '../../../records/buttons/PdfButton';
import { DeleteDialog } from '../../../records/detail/DeleteButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import WorkflowDialog from '../../../records/detail/WorkflowDialog';
import { viewFields } from '../../../records/fields/view-fields';
import { editDialog } from '../../../records/form/form-buttons';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { hasPermission } from '../../../records/registry/registry';
import { ActionRow, DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, Facts, FactsCard } from '../../../ui/cards/Facts';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { joinNonEmpty } from '../../../ui/format';
import { LinkButton } from '../../../ui/links';
import { totalOf } from '../../../ui/money';
import { pathTo } from '../../../ui/paths';
import { StatusBadge } from '../shared/badges';
import { addressOf, mapLinkOf, placeOf } from '../shared/place';
import { PlaceFacts } from '../shared/PlaceFacts';
import { WorkMenu } from '../shared/WorkMenu';
import { whenOf } from './inspection-table';
import { ItemsCard } from './ItemsCard';
import { OrderWorkDialog } from './OrderWorkDialog';
import { useItems } from './use-items';

const { Field } = viewFields('inspections');

const quiet = { variant: 'outlined', color: 'inherit' } as const;

function OfficeActions(props: RecordProps<'inspections'>) {
  const { id, available_actions, inspection_number: name } = props.record;
  const openDialog = useOpenDialog();
  const offer = (
    action: Inspection['available_actions'][number],
    label: string,
    dialog: ReactNode,
  ) => available_actions.includes(action) && { label, onChoose: () => openDialog(dialog) };
  const step = (action: 'reopen' | 'cancel', label: string, description: string) =>
    offer(action, label, <WorkflowDialog {...props} {...{ name, action, label, description }} />);

  return (
    <>
      <PdfButton path={`inspections/${id}/pdf`} />
      <WorkMenu
        label="More actions"
        items={[
          offer('edit', 'Edit', editDialog('inspections', props.record)),
          step('reopen', 'Reopen', 'Its items can be changed, until you complete it again.'),
          step('cancel', 'Cancel Inspection', 'Its notes and photos stay, and it can be reopened.'),
          offer('delete', 'Delete', <DeleteDialog {...props} />),
        ]}
      />
    </>
  );
}

/** What somebody needs to find the door. */
function VisitCard({ inspection }: { inspection: Inspection }) {
  const map = mapLinkOf(inspection.property);

  return (
    <DetailCard
      title="The Visit"
      action={
        map && (
          <Button startIcon={<MapOutlined />} href={map} target="_blank" rel="noreferrer">
            Open Map
          </Button>
        )
      }
    >
      <Stack spacing={2}>
        <Typography>{addressOf(inspection.property) || placeOf(inspection)}</Typography>
        <Facts>
          <Fact label="When" value={whenOf(inspection)} />
          <Fact label="Assignee" value={inspection.assignee?.name} />
          {inspection.notes && <Field record={inspection} source="notes" wide />}
        </Facts>
      </Stack>
    </DetailCard>
  );
}

function useDamageSummary({ id, damage_count, tenancy_id }: Inspection): string {
  const saved = useItems(id).query.data;
  const { data: posted } = useAllRecords('settlements', {
    account_of: tenancy_id,
    status: 'posted',
  });
  if (damage_count === 0) return 'No damage was found.';

  const found = `Damage was found on ${counted(damage_count, 'item')}.`;
  if (!saved || !posted) return found;

  const [settlement] = posted;
  const parts = saved.map(({ amount, deducted, invoiced }) => ({
    invoiced,
    deducted: deducted ?? 0,
    left: Math.max((amount ?? 0) - invoiced - (deducted ?? 0), 0),
  }));
  const invoiced = totalOf(parts, 'invoiced');
  const deducted = totalOf(parts, 'deducted');
  const left = totalOf(parts, 'left');
  const rest = settlement
    ? `${settlement.settlement_number} settled the deposit without ${formatDollars(left)} of it. To charge that, void the settlement or issue an invoice.`
    : `Settle Deposit will offer to deduct ${formatDollars(left)}.`;

  return joinNonEmpty(
    ' ',
    found,
    invoiced > 0 ? `${formatDollars(invoiced)} has been invoiced for repairs.` : null,
    deducted > 0 ? `${formatDollars(deducted)} has been deducted.` : null,
    left > 0 ? rest : null,
    invoiced + deducted + left === 0
      ? 'The tenant pays nothing for it unless an item has an amount.'
      : null,
  );
}

/** What follows a completed move-out: the deposit, and the room's turnover. */
function NextStepCard({ inspection }: { inspection: Inspection }) {
  const { id, room, turnover, tenancy_id } = inspection;
  const openDialog = useOpenDialog();
  const dialog = (
    <OrderWorkDialog path={`inspections/${id}/turnover`} title={`Turnover of ${room.room_number}`}>
      Vacancies shows the room as being prepared until this work order is done.
    </OrderWorkDialog>
  );

  return (
    <DetailCard title="Next Step">
      <Typography>{useDamageSummary(inspection)}</Typography>
      <ActionRow>
        {turnover && (
          <LinkButton {...quiet} to={pathTo('maintenance', turnover.id)}>
            View Turnover {turnover.display_id}
          </LinkButton>
        )}
        {!turnover && hasPermission('write') && (
          <Button variant="contained" onClick={() => openDialog(dialog)}>
            Order Turnover
          </Button>
        )}
        <LinkButton {...quiet} to={pathTo('tenancies', tenancy_id)}>
          View Tenancy
        </LinkButton>
      </ActionRow>
    </DetailCard>
  );
}

function DetailsCard({ inspection }: { inspection: Inspection }) {
  const { tenancy, counterpart, kind } = inspection;

  return (
    <FactsCard title="Inspection Details">
      <PlaceFacts {...inspection} />
      <LinkFact
        wide
        label="Tenancy"
        page="tenancies"
        id={tenancy.id}
        value={joinNonEmpty(' · ', tenancy.tenancy_id, tenancy.tenant?.name)}
      />
      {counterpart && (
        <LinkFact
          label={kind === 'move_in' ? 'Move-out' : 'Move-in'}
          page="inspections"
          id={counterpart.id}
          value={counterpart.display_id}
        />
      )}
    </FactsCard>
  );
}

/** Also serves the role `field`, which is given no names and no amounts. */
export default function InspectionDetail(props: RecordProps<'inspections'>) {
  const inspection = props.record;
  const isOffice = hasPermission('read');
  const isCompleted = inspection.status === 'completed';

  return (
    <DetailPage
      title={inspection.title}
      subtitle={`${inspection.inspection_number} · ${placeOf(inspection)}`}
      badge={<StatusBadge status={inspection.status} />}
      actions={
        isOffice ? (
          <OfficeActions {...props} />
        ) : (
          isCompleted && (
            <LinkButton to={pathTo('personal')} variant="contained">
              Back to My Jobs
            </LinkButton>
          )
        )
      }
      aside={
        isOffice ? (
          <>
            <VisitCard inspection={inspection} />
            <DetailsCard inspection={inspection} />
          </>
        ) : undefined
      }
    >
      {!isOffice && <VisitCard inspection={inspection} />}
      {isOffice && isCompleted && inspection.kind === 'move_out' && (
        <NextStepCard inspection={inspection} />
      )}
      <ItemsCard inspection={inspection} />
    </DetailPage>
  );
}
