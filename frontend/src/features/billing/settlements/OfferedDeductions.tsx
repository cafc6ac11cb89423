import Add from '@mui/icons-material/Add';
import { Alert, Box, Button } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import type { OfferedDeduction } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { formatList } from '../../../ui/format';
import { useDeductions } from '../shared/DeductionsInput';

export const deductionFor = ({ source_id, description, amount }: OfferedDeduction) => ({
  source_id,
  description,
  amount,
});

interface OffersLeftProps {
  offers: OfferedDeduction[];
  onAdd: (offer: OfferedDeduction) => void;
}

/** Damage that the user took off the list, or that was entered since the dialog opened. */
export function OffersLeft({ offers, onAdd }: OffersLeftProps) {
  return offers.map((offer) => (
    <Box key={offer.source_id} sx={{ my: -0.5 }}>
      <Button
        size="small"
        startIcon={<Add />}
        onClick={() => onAdd(offer)}
        sx={{ textAlign: 'left' }}
      >
        {offer.description}, {formatDollars(offer.amount)}
      </Button>
    </Box>
  ));
}

/** The user may have changed a line, or a colleague the inspection since the dialog opened. */
export function DifferentAmounts({ offers }: { offers: OfferedDeduction[] }) {
  const lines = useDeductions();

  return offers
    .filter((offer) =>
      lines.some((line) => line.source_id === offer.source_id && line.amount !== offer.amount),
    )
    .map(({ source_id, found_in, amount, description }) => (
      <Alert key={source_id} severity="warning">
        {found_in} has {formatDollars(amount)} to deduct for “{description}”.
      </Alert>
    ));
}

export function UnfinishedInspections({ tenancyId }: { tenancyId: string }) {
  const filter = { account_of: tenancyId, kind: 'move_out', is_open: true };
  const { data = [] } = useAllRecords('inspections', filter);
  if (data.length === 0) return null;

  return (
    <Alert severity="warning">
      Complete the move-out inspection {formatList(data.map((one) => one.inspection_number))} first,
      or its damage will not be deducted.
    </Alert>
  );
}
