import { Box } from '@mui/material';
import { lazy } from 'react';
import type { Bill } from '../../../api/generated/types';
import type { GroupAction } from '../../../records/bulk/bulk-actions';
import { RecordLink } from '../../../records/links/RecordLink';
import { mayAccess } from '../../../records/registry/registry';
import { openBatchOf, whyNotBatchable } from '../shared/bill-text';

/* What the screens of bills show of batches. */

const BatchCreate = lazy(() => import('./BatchCreate'));

const PAY_IN_A_BATCH: GroupAction<Bill> = {
  label: 'Pay in a Batch',
  whyNot: whyNotBatchable,
  dialog: (bills) => <BatchCreate resource="payment-batches" ticked={bills} />,
};

export const billBulkActions = () =>
  mayAccess('payment-batches', 'create') ? [PAY_IN_A_BATCH] : [];

export function BatchLink({ bill, prefix = '' }: { bill: Bill; prefix?: string }) {
  const batch = bill.payment_batch;
  if (!batch) return null;

  const text = prefix + batch.batch_number;
  if (!mayAccess('payment-batches', 'show')) return text;
  return (
    <RecordLink page="payment-batches" id={batch.id}>
      {text}
    </RecordLink>
  );
}

export function InBatchNote({ bill }: { bill: Bill }) {
  if (!openBatchOf(bill)) return null;
  return (
    <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
      <BatchLink bill={bill} prefix="In " />
    </Box>
  );
}
