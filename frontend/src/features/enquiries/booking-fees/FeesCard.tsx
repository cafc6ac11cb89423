import { Alert, Box } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import type { Enquiry } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { RelatedCard } from '../../../records/detail/RelatedCard';
import { FeeButtons, RecordFeeDialog } from './fee-dialogs';
import { FEE_TABLE } from './fee-table';

/** An enquiry's fees. One that is held without a hold asks what becomes of it. */
export function FeesCard({ enquiry }: { enquiry: Enquiry }) {
  const filter = { enquiry_id: enquiry.id };
  const { data: fees = [] } = useAllRecords('booking-fees', filter);
  const isHeld = enquiry.status === 'held';
  if (!isHeld && fees.length === 0) return null;

  return (
    <RelatedCard
      resource="booking-fees"
      filter={filter}
      table={FEE_TABLE}
      without={['From']}
      action={
        isHeld && (
          <ActionButton
            action="create"
            resource="booking-fees"
            variant="text"
            size="small"
            dialog={<RecordFeeDialog enquiry={enquiry} />}
          >
            Record Fee
          </ActionButton>
        )
      }
    >
      {fees
        .filter(({ status }) => status === 'held' && !isHeld)
        .map((fee) => (
          <Alert key={fee.id} severity="warning" role="note" sx={{ m: 2 }}>
            You still hold {formatDollars(fee.amount)} of theirs, as {fee.booking_fee_number}.
            <Box sx={{ display: 'flex', gap: 1, mt: 1, '&:empty': { display: 'none' } }}>
              <FeeButtons fee={fee} size="small" />
            </Box>
          </Alert>
        ))}
    </RelatedCard>
  );
}
