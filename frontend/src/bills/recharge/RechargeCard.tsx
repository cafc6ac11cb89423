import CallSplit from '@mui/icons-material/CallSplitOutlined';
import { useState } from 'react';
import { useGetList } from 'react-admin';
import type { Bill, Invoice } from '../../api/records';
import { ActionButton } from '../../shared/ActionButton';
import { CardNote, DetailCard } from '../../shared/detail/DetailCard';
import { ALL_ROWS } from '../../shared/list/all-rows';
import { RechargeDialog } from './RechargeDialog';
import { SharesTable } from './SharesTable';

function whyNotRecharged({ voided_on, period_end }: Bill): string {
  if (voided_on) return 'It was never recharged.';
  if (!period_end) return 'It has no period. To recharge it, void it and enter it with one.';
  return 'It has not been recharged to the tenants yet.';
}

export function RechargeCard({ bill }: { bill: Bill }) {
  const [isOpen, setOpen] = useState(false);
  const { data: invoices = [] } = useGetList<Invoice>('invoices', {
    filter: { bill_id: bill.id },
    pagination: ALL_ROWS,
  });

  const issued = invoices.filter(({ id }) => bill.recharge?.some((one) => one.invoice_id === id));
  const wasUndone = issued.length > 0 && issued.every(({ status }) => status === 'void');
  const isRechargeable = !bill.voided_on && bill.period_end && (!bill.recharge || wasUndone);

  return (
    <>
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
              onClick={() => setOpen(true)}
            >
              {wasUndone ? 'Recharge Again' : 'Recharge'}
            </ActionButton>
          )
        }
      >
        {bill.recharge ? (
          <SharesTable bill={bill} shares={bill.recharge} invoices={issued} />
        ) : (
          <CardNote>{whyNotRecharged(bill)}</CardNote>
        )}
      </DetailCard>
      {isOpen && <RechargeDialog bill={bill} onClose={() => setOpen(false)} />}
    </>
  );
}
