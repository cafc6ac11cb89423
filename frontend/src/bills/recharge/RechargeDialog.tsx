import { Card, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { getJson } from '../../api/data-provider';
import type { Bill, UtilityShare } from '../../api/records';
import { useWriteSucceeded } from '../../api/writes';
import { useCommand } from '../../money/command';
import { asCount } from '../../shared/format';
import { FormDialog } from '../../shared/form/FormDialog';
import { Columns } from '../../shared/form/FormSection';
import { CalendarDay } from '../../shared/form/inputs';
import { Stacked } from '../../shared/form/Stacked';
import { SkeletonRows } from '../../shared/list/SkeletonRows';
import { LoadFailure } from '../../shared/LoadFailure';
import { periodOf } from '../bill-text';
import { SharesTable } from './SharesTable';

export function RechargeDialog({ bill, onClose }: { bill: Bill; onClose: () => void }) {
  // Once the bill is recharged its preview is refused, so it is not refreshed after sending.
  const [isSent, setSent] = useState(false);
  const preview = useQuery({
    queryKey: ['recharge-preview', bill.id],
    queryFn: () => getJson<UtilityShare[]>(`bills/${bill.id}/recharge-preview`),
    enabled: !isSent,
    gcTime: 0,
  });
  const send = useCommand<Bill>(`bills/${bill.id}/recharge`);
  const succeeded = useWriteSucceeded();
  const count = preview.data?.filter((share) => share.charged > 0).length ?? 0;

  async function save(values: object) {
    setSent(true);
    try {
      return await send(values);
    } catch (error) {
      setSent(false);
      throw error;
    }
  }

  function shares() {
    const { data, error, refetch } = preview;
    if (error) return <LoadFailure title="It cannot be shared." error={error} onRetry={refetch} />;
    return data ? <SharesTable bill={bill} shares={data} /> : <SkeletonRows />;
  }

  return (
    <FormDialog
      title={`Recharge ${bill.bill_number}`}
      submitLabel={count > 0 ? `Issue ${asCount(count, 'Invoice')}` : 'Recharge'}
      pendingLabel="Recharging..."
      failureMessage="Failed to recharge bill."
      submitDisabled={!preview.isSuccess}
      initialValues={{}}
      save={save}
      onSaved={(saved) => succeeded(`${bill.bill_number} recharged`, saved)}
      onClose={onClose}
    >
      <Stacked>
        <Typography>
          The bill for {periodOf(bill)} is shared by each tenant's days. Each tenancy pays what its
          share exceeds its cap by. With no cap it pays all of it, or nothing if utilities are
          included.
        </Typography>
        <Card>{shares()}</Card>
        {count > 0 && (
          <Columns>
            <CalendarDay
              source="due_date"
              label="Due Date"
              hint="14 days after the invoices' date, if left blank"
            />
          </Columns>
        )}
      </Stacked>
    </FormDialog>
  );
}
