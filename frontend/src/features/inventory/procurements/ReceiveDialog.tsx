import { Alert, AlertTitle, Box, Button } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { dayInSingapore } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { termName } from '../../../../../common/terms';
import type { Delivery, HistoryEntry, Procurement } from '../../../api/generated/types';
import { useAllRecords, useJson, useLatest } from '../../../api/reads';
import { hasStatus, ApiError } from '../../../api/request';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { FormSection, FullWidth } from '../../../ui/form/FormSection';
import { formatList, formatNumber } from '../../../ui/format';
import { TwoLines } from '../../../ui/TwoLines';
import { describeLine, outstandingOn } from './order-text';
import { DeliveryTotal, type DeliveryValues, ReceiveEffect, toDeliveryBody } from './ReceiveEffect';

const Input = inputFor('ReceiveProcurement');
const LineInput = inputFor('DeliveredLine');

const lineRow = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) 130px',
  alignItems: 'center',
  gap: 2,
  overflowWrap: 'anywhere',
};

const allOutstanding = ({ lines }: Procurement) =>
  lines.map((line) => ({ line: line.line, quantity: outstandingOn(line) }));

const termsOf = ({ lines }: Procurement) =>
  JSON.stringify(lines.map((line) => [line.description, line.quantity]));

function WhoReceived({ delivery }: { delivery: Delivery }) {
  const { data } = useJson<HistoryEntry[]>(`deliveries/${delivery.id}/history`);
  const what = formatList(delivery.lines.map(describeLine));
  return (
    <div>
      {data?.[0]?.actor?.name ?? 'A colleague'} has just received {what} ({delivery.delivery_number}
      ).
    </div>
  );
}

interface ChangeNoticeProps {
  seen: Procurement;
  latest: Procurement;
  deliveries: Delivery[];
  onAccept: () => void;
}

/** Stops one delivery from being entered twice, by two people who both saw it arrive. */
function ChangeNotice({ seen, latest, deliveries, onAccept }: ChangeNoticeProps) {
  const { setValue } = useFormContext<DeliveryValues>();
  const since = deliveries.filter((one) => one.system_created_at > seen.system_updated_at);
  const isAwaited = latest.available_actions.includes('receive');

  function accept() {
    // The quantities that were typed are for lines that a revised order may no longer have.
    if (termsOf(latest) !== termsOf(seen)) setValue('lines', allOutstanding(latest));
    onAccept();
  }

  function advice() {
    if (!isAwaited) {
      return `The order is now ${termName(latest.status).toLowerCase()}, so nothing more can be received.`;
    }
    return since.length > 0
      ? 'If yours is the same delivery, it is recorded already: cancel this form.'
      : 'Check the quantities again before you receive them.';
  }

  return (
    <Alert severity="warning" sx={{ flexShrink: 0, px: 3, borderRadius: 0 }}>
      <AlertTitle>{latest.procurement_number} has changed since you opened this</AlertTitle>
      {since.map((delivery) => (
        <WhoReceived key={delivery.id} delivery={delivery} />
      ))}
      <div>{advice()}</div>
      {isAwaited && (
        <Button size="small" variant="outlined" color="inherit" onClick={accept} sx={{ mt: 1 }}>
          {since.length > 0 ? 'Mine Is Another Delivery' : 'Continue'}
        </Button>
      )}
    </Alert>
  );
}

export function ReceiveDialog({ order }: { order: Procurement }) {
  const [seen, setSeen] = useState(order);
  const latest = useLatest('procurements', order);
  const hasChanged = latest.version > seen.version;
  const filter = { procurement_id: order.id, status: 'received' };
  const { data: deliveries = [] } = useAllRecords('deliveries', filter);
  const send = useCommand<Procurement>(`procurements/${order.id}/receive`);
  const queryClient = useQueryClient();

  async function save(values: DeliveryValues) {
    try {
      return await send({ ...toDeliveryBody(values), version: seen.version });
    } catch (error) {
      if (!hasStatus(error, 409) || !('version' in error.fieldErrors)) throw error;
      await queryClient.invalidateQueries();
      throw new ApiError('That attempt saved nothing, because the order had changed.', 409);
    }
  }

  return (
    <FormDialog<DeliveryValues, Procurement>
      maxWidth="sm"
      title={`Receive ${order.procurement_number}`}
      submitLabel="Receive"
      pendingLabel="Receiving..."
      failureMessage="Failed to receive the delivery."
      successMessage={({ status }) =>
        `${order.procurement_number} ${termName(status).toLowerCase()}`
      }
      initialValues={{ date: dayInSingapore(), lines: allOutstanding(order) }}
      save={save}
      submitDisabled={hasChanged}
    >
      {hasChanged && (
        <Box sx={{ position: 'sticky', top: 0, zIndex: 2, mx: -3 }}>
          <ChangeNotice {...{ seen, latest, deliveries }} onAccept={() => setSeen(latest)} />
        </Box>
      )}
      <FormSection title="What Has Arrived">
        {seen.lines.map((line, index) => {
          const opened = order.lines[index] ?? line;
          if (outstandingOn(line) === 0 && outstandingOn(opened) === 0) return null;
          const toCome = `${formatNumber(outstandingOn(line))} of ${formatNumber(line.quantity)} to come`;
          return (
            <FullWidth key={line.line}>
              <Box role="group" aria-label={line.description} sx={lineRow}>
                <div>
                  <TwoLines below={`${toCome}, at ${formatDollars(line.unit_price)}`}>
                    {line.description}
                  </TwoLines>
                </div>
                <LineInput prefix={`lines.${index}.`} source="quantity" required={false} />
              </Box>
            </FullWidth>
          );
        })}
        <DeliveryTotal order={seen} />
      </FormSection>
      <FormSection title="The Bill">
        <Input source="date" hint="Of the delivery, and of its bill" />
        <Input source="due_date" hint="14 days later, if left blank" />
        <Input source="reference" hint="The vendor's own number for its bill" />
        {!hasChanged && <ReceiveEffect order={seen} earlier={deliveries} />}
      </FormSection>
    </FormDialog>
  );
}
