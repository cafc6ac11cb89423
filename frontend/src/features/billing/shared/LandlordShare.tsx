import { Box } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import type { Bill } from '../../../api/generated/types';
import { RecordLink } from '../../../records/links/RecordLink';

/** Says where the landlord's share of a repair's bill has gone. */
export function LandlordShare({ bill }: { bill: Bill }) {
  const waiting = bill.landlord_share_waiting;

  return (
    <>
      {bill.landlord_share_set_offs.map(({ id, reference, amount }) => (
        <Box key={id} sx={{ '& a': { textDecoration: 'underline' } }}>
          {formatDollars(amount)} is taken off the rent on{' '}
          <RecordLink page="bills" id={id}>
            {reference}
          </RecordLink>
        </Box>
      ))}
      {waiting > 0 && <div>{formatDollars(waiting)} waits for the next rent bill</div>}
    </>
  );
}
