import SwapHoriz from '@mui/icons-material/SwapHorizOutlined';
import { useState } from 'react';
import { formatDay } from '../../../common/calendar';
import type { Receipt } from '../api/records';
import { tenantNameOf } from '../money/account-columns';
import { AccountCard, placeOf } from '../money/AccountCard';
import { Amount } from '../money/Amount';
import { AppliedCard } from '../money/AppliedCard';
import { MoneyBadge } from '../money/MoneyBadge';
import { PdfButton } from '../money/PdfButton';
import { VoidButton } from '../money/VoidButton';
import { VoidNotice } from '../money/VoidNotice';
import { ActionButton } from '../shared/ActionButton';
import { DetailCard } from '../shared/detail/DetailCard';
import { DetailColumns, DetailPage } from '../shared/detail/DetailPage';
import { Fact, Facts } from '../shared/detail/Facts';
import { PageHeader } from '../shared/PageHeader';
import { ReceiptAllocate } from './ReceiptAllocate';
import { transferStatus } from './transfer-status';

const PARENT = { label: 'Receipts', page: 'receipts' };

function ReceiptActions({ receipt }: { receipt: Receipt }) {
  const [isAllocating, setAllocating] = useState(false);

  return (
    <>
      <PdfButton path={`receipts/${receipt.id}/pdf`} />
      {receipt.allocations.length > 0 && (
        <ActionButton action="edit" startIcon={<SwapHoriz />} onClick={() => setAllocating(true)}>
          Reallocate
        </ActionButton>
      )}
      <VoidButton
        resource="receipts"
        record={receipt}
        noun="receipt"
        reference={receipt.receipt_number}
      >
        The money is taken off the tenant's account, and what it paid is owed again.
      </VoidButton>
      {isAllocating && <ReceiptAllocate receipt={receipt} onClose={() => setAllocating(false)} />}
    </>
  );
}

function ReceiptFacts({ receipt }: { receipt: Receipt }) {
  const isVoid = receipt.status === 'void';

  return (
    <DetailCard title="Receipt Details">
      <Facts>
        <Fact label="Amount" value={<Amount dollars={receipt.amount} strong isVoid={isVoid} />} />
        <Fact label="Date Received" value={formatDay(receipt.date)} />
        <Fact label="Payment Method" value={receipt.payment_method} />
        <Fact label="Reference" value={receipt.reference} />
        {receipt.unallocated > 0 && (
          <Fact label="Kept as Credit" value={<Amount dollars={receipt.unallocated} />} />
        )}
      </Facts>
    </DetailCard>
  );
}

export default function ReceiptShow() {
  return (
    <DetailPage<Receipt> parent={PARENT} kind="Receipt">
      {(receipt) => (
        <>
          <PageHeader
            parent={PARENT}
            title={receipt.receipt_number}
            subtitle={`${tenantNameOf(receipt)} · ${placeOf(receipt)}`}
            badge={<MoneyBadge status={transferStatus(receipt)} />}
            actions={<ReceiptActions receipt={receipt} />}
          />
          <DetailColumns aside={<AccountCard record={receipt} />}>
            <VoidNotice record={receipt} />
            <ReceiptFacts receipt={receipt} />
            {!receipt.voided_on && (
              <AppliedCard
                title="Allocations"
                rows={receipt.allocations}
                empty="Nothing is owed, so it is kept as credit for the next invoice."
              />
            )}
          </DetailColumns>
        </>
      )}
    </DetailPage>
  );
}
