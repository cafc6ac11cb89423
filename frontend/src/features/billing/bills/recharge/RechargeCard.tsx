import CallSplit from '@mui/icons-material/CallSplitOutlined';
import { Card, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { getJson } from '../../../../api/data-provider';
import type { Bill, Settings, UtilityShare } from '../../../../api/generated/types';
import { useAllRecords, useJson } from '../../../../api/reads';
import { ActionButton } from '../../../../records/buttons/ActionButton';
import { ClosedMonthNote } from '../../../../records/closed-months';
import { useCommand } from '../../../../records/commands/writes';
import { inputFor } from '../../../../records/form/FieldInput';
import { FormDialog } from '../../../../records/form/FormDialog';
import { LoadFailure } from '../../../../records/LoadFailure';
import { CardNote, DetailCard } from '../../../../ui/cards/DetailCard';
import { FormColumns, FormStack } from '../../../../ui/form/FormSection';
import { formatCount } from '../../../../ui/format';
import { SkeletonRows } from '../../../../ui/table/SkeletonRows';
import { periodOf } from '../../shared/bill-text';
import { isUndone, SharesTable } from './SharesTable';

const Input = inputFor('RechargeBill');

const WITH_RENT_HINT =
  "Leave it blank to put each share on the tenant's next rent invoice. With a date, each gets its own invoice";

function RechargeDialog({ bill }: { bill: Bill }) {
  const withRent = useJson<Settings>('settings').data?.utilities_with_rent;
  // Once the bill is recharged its preview is refused, so it is not refreshed after sending.
  const [isSent, setSent] = useState(false);
  const preview = useQuery({
    queryKey: ['recharge-preview', bill.id],
    queryFn: () => getJson<UtilityShare[]>(`bills/${bill.id}/recharge-preview`),
    enabled: !isSent,
    gcTime: 0,
  });
  const send = useCommand<Bill>(`bills/${bill.id}/recharge`);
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
      submitLabel={count > 0 ? `Charge ${formatCount(count, 'Tenancy', 'Tenancies')}` : 'Recharge'}
      pendingLabel="Recharging..."
      failureMessage="Failed to recharge bill."
      submitDisabled={!preview.isSuccess}
      initialValues={{}}
      save={save}
      successMessage={`${bill.bill_number} recharged`}
    >
      <FormStack>
        <Typography>
          The bill for {periodOf(bill)} is shared by each tenant's days. Each tenancy pays what its
          share exceeds its cap by. With no cap it pays all of it, or nothing if utilities are
          included.
        </Typography>
        <Card>{shares()}</Card>
        {count > 0 && <ClosedMonthNote month={bill.month} />}
        {count > 0 && (
          <FormColumns>
            <Input
              source="due_date"
              hint={withRent ? WITH_RENT_HINT : "14 days after the invoices' date, if left blank"}
            />
          </FormColumns>
        )}
      </FormStack>
    </FormDialog>
  );
}

function describeNoRecharge({ voided_on, period_end }: Bill): string {
  if (voided_on) return 'It was never recharged.';
  if (!period_end) return 'It has no period. To recharge it, void it and enter it with one.';
  return 'It has not been recharged to the tenants yet.';
}

export function RechargeCard({ bill }: { bill: Bill }) {
  const invoiceList = useAllRecords('invoices', { bill_id: bill.id });
  // A share that waits for a rent invoice is a charge, which is undone by deleting it.
  const chargeList = useAllRecords('charges', { bill_id: bill.id });

  const owing = bill.recharge?.filter(({ charged }) => charged > 0) ?? [];
  const [invoices, charges] = [invoiceList.data, chargeList.data];
  const issued = invoices && charges && { invoices, charges };
  const wasUndone = issued && owing.length > 0 && owing.every((share) => isUndone(share, issued));
  const isRechargeable = !bill.voided_on && bill.period_end && (!bill.recharge || wasUndone);

  function recharged(shares: UtilityShare[]) {
    const failed = [invoiceList, chargeList].find(({ error }) => error);
    if (issued) return <SharesTable bill={bill} shares={shares} issued={issued} />;
    return failed ? (
      <LoadFailure error={failed.error} onRetry={failed.refetch} />
    ) : (
      <SkeletonRows />
    );
  }

  return (
    <DetailCard
      title="Recharge to Tenants"
      flush={Boolean(bill.recharge)}
      action={
        isRechargeable && (
          <ActionButton
            action="create"
            resource="invoices"
            variant="text"
            size="small"
            startIcon={<CallSplit />}
            dialog={<RechargeDialog bill={bill} />}
          >
            {wasUndone ? 'Recharge Again' : 'Recharge'}
          </ActionButton>
        )
      }
    >
      {bill.recharge ? recharged(bill.recharge) : <CardNote>{describeNoRecharge(bill)}</CardNote>}
    </DetailCard>
  );
}
