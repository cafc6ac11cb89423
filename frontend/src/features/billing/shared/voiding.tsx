import Block from '@mui/icons-material/BlockOutlined';
import { Alert, Typography } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import { monthOf } from '../../../../../common/months';
import type { RecordOf } from '../../../api/metadata';
import { useLatest } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { ClosedMonthNote } from '../../../records/closed-months';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import type { RecordProps } from '../../../records/registry/definitions';
import { numberOf, resourceOf } from '../../../records/registry/registry';
import { TENANT_READS_THIS } from '../../../ui/money';

const Input = inputFor('VoidInvoice');

type Voidable =
  | 'adjustments'
  | 'bills'
  | 'booking-fees'
  | 'invoices'
  | 'landlord-receipts'
  | 'payments'
  | 'receipts'
  | 'settlements';

const TENANTS_OWN: Voidable[] = [
  'adjustments',
  'booking-fees',
  'invoices',
  'receipts',
  'settlements',
];

interface VoidProps<Name extends Voidable> extends RecordProps<Name> {
  /** What voiding the record will do. */
  effect: string | ((latest: RecordOf<Name>) => string);
}

/** An invoice or a bill says its month. Any other record counts in that of its date, unless it was late. */
function countedMonthOf(record: RecordOf<Voidable>) {
  if ('month' in record) return record.month;
  return record.late_entries[0]?.counts_in ?? monthOf(record.date);
}

function VoidDialog<Name extends Voidable>(props: VoidProps<Name>) {
  const { resource, record, effect } = props;
  const { singular } = resourceOf(resource);
  const number = numberOf(resource, record);
  const latest = useLatest(resource, record);
  const send = useCommand(`${resource}/${record.id}/void`);

  return (
    <FormDialog
      narrow
      title={`Void ${number}?`}
      submitLabel={`Void ${singular}`}
      pendingLabel="Voiding..."
      failureMessage={`Failed to void ${singular.toLowerCase()}.`}
      successMessage={`${number} voided`}
      initialValues={{}}
      save={send}
    >
      <Typography>
        {typeof effect === 'string' ? effect : effect(latest)} It stays on record, and this cannot
        be undone.
      </Typography>
      <ClosedMonthNote month={countedMonthOf(latest)} />
      <Input
        source="reason"
        hint={TENANTS_OWN.includes(resource) ? TENANT_READS_THIS : undefined}
        autoFocus
      />
    </FormDialog>
  );
}

/** Shows nothing for a record that is void already. */
export function VoidButton<Name extends Voidable>(props: VoidProps<Name>) {
  if (props.record.voided_on) return null;
  return (
    <ActionButton
      action="delete"
      resource={props.resource}
      startIcon={<Block />}
      dialog={<VoidDialog {...props} />}
    >
      Void
    </ActionButton>
  );
}

interface VoidNoticeProps {
  record: { voided_on: string | null; void_reason: string | null; is_returned?: boolean };
}

/** Says when and why a record was voided or returned, if it was. */
export function VoidNotice({ record }: VoidNoticeProps) {
  if (!record.voided_on) return null;
  const day = formatDay(record.voided_on);

  return (
    <Alert severity="warning" role="note" sx={{ overflowWrap: 'anywhere' }}>
      {record.is_returned
        ? `${record.void_reason} on ${day}`
        : `Voided on ${day}: ${record.void_reason}`}
    </Alert>
  );
}
