import Block from '@mui/icons-material/BlockOutlined';
import { Box, Typography } from '@mui/material';
import { useGetOne } from 'react-admin';
import type { Bill, Invoice, WorkOrder } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import {
  CommandPreviewPanel,
  useCommandPreview,
} from '../../../records/commands/CommandPreviewPanel';
import { useCommand } from '../../../records/commands/writes';
import { viewFields } from '../../../records/fields/view-fields';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { RecordLink } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { mayAccess } from '../../../records/registry/registry';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { Totals } from '../../../ui/Totals';
import { TENANT_READS_THIS } from '../../../ui/money';
import { LandlordShare } from '../../billing/shared/LandlordShare';
import { MoneyBadge } from '../../billing/shared/MoneyBadge';
import { costLines } from './cost-lines';
import { CostDialog } from './CostDialog';

const { Field } = viewFields('maintenance');
const Input = inputFor('VoidWorkOrderCost');

function VoidCostDialog({ order }: { order: WorkOrder }) {
  const path = `maintenance/${order.id}/void-cost`;
  const send = useCommand(path);
  const preview = useCommandPreview(path, { reason: 'the whole cost' });

  return (
    <FormDialog
      narrow
      title={`Void the Cost of ${order.work_order_number}?`}
      submitLabel="Void Cost"
      submitColor="error"
      pendingLabel="Voiding..."
      failureMessage="Failed to void the cost."
      successMessage={`The cost of ${order.work_order_number} was voided`}
      initialValues={{}}
      save={send}
    >
      <Typography>
        The bill and both shares are undone together, and the work can then be costed again.
        {order.invoice && ' What the tenant has paid goes to other invoices or becomes credit.'}
      </Typography>
      <CommandPreviewPanel preview={preview} />
      <Input source="reason" hint={order.invoice ? TENANT_READS_THIS : undefined} autoFocus />
    </FormDialog>
  );
}

interface PostingLinkProps {
  link: NonNullable<WorkOrder['bill']>;
  status?: Bill['status'] | Invoice['status'];
}

function PostingLink({ link, status }: PostingLinkProps) {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
      <RecordLink page={link.resource} id={link.id}>
        {link.display_id}
      </RecordLink>
      {status && <MoneyBadge status={status} />}
    </Box>
  );
}

const columns = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '240px minmax(0, 1fr)' },
  alignItems: 'start',
  gap: '20px 40px',
};

function Costing({ order, link }: { order: WorkOrder; link: PostingLinkProps['link'] }) {
  const { data: bill } = useGetOne<Bill>('bills', { id: link.id });
  const { data: invoice } = useGetOne<Invoice>(
    'invoices',
    { id: order.invoice_id ?? '' },
    { enabled: Boolean(order.invoice_id) },
  );

  return (
    <Box sx={columns}>
      <Totals
        lines={costLines(order.cost ?? 0, order.tenant_share ?? 0, order.landlord_share ?? 0)}
      />
      <Facts>
        <Fact label="Bill" value={<PostingLink link={link} status={bill?.status} />} />
        {order.invoice && (
          <Fact
            label="Tenant's Invoice"
            value={<PostingLink link={order.invoice} status={invoice?.status} />}
          />
        )}
        <Field record={order} source="costed_on" />
        {bill && bill.landlord_share > 0 && (
          <Fact label="Landlord's Share" value={<LandlordShare bill={bill} />} wide />
        )}
      </Facts>
    </Box>
  );
}

export default function WhoPaysCard({ record: order }: RecordProps<'maintenance'>) {
  if (!mayAccess('bills', 'show')) return null;

  const button = order.bill ? (
    <ActionButton
      action="delete"
      resource="costing"
      size="small"
      startIcon={<Block />}
      dialog={<VoidCostDialog order={order} />}
    >
      Void Cost
    </ActionButton>
  ) : (
    <ActionButton
      action="create"
      resource="costing"
      size="small"
      variant={order.status === 'done' ? 'contained' : 'text'}
      dialog={<CostDialog order={order} />}
    >
      Enter Cost
    </ActionButton>
  );

  return (
    <DetailCard title="Who Pays" action={button}>
      {order.bill ? (
        <Costing order={order} link={order.bill} />
      ) : (
        <CardNote>No cost has been entered.</CardNote>
      )}
    </DetailCard>
  );
}
