import { Box } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import type { LandlordDebt } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { RecordLink } from '../../../records/links/RecordLink';
import { LoadFailure } from '../../../records/LoadFailure';
import { Amount } from '../../../ui/Amount';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { joinNonEmpty } from '../../../ui/format';
import { totalOf } from '../../../ui/money';
import { SecondaryText } from '../../../ui/TwoLines';
import { DEBT_NAMES } from './debt-kinds';
import { ReceiveButton } from './ReceiveButton';

const FILTERS = {
  properties: 'property_id',
  'property-leases': 'lease_id',
  landlords: 'landlord_id',
};

interface DebtsCardProps {
  resource: keyof typeof FILTERS;
  record: { id: string };
  /** A debt that the page shows already. */
  besides?: string;
}

const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 2, rowGap: 1 };

function DebtRow({ debt, isOnLandlord }: { debt: LandlordDebt; isOnLandlord: boolean }) {
  const context = isOnLandlord ? debt.property.property_name : debt.landlord?.label;

  return (
    <Box component="li" sx={row}>
      <Box sx={{ flex: '1 1 200px' }}>
        <RecordLink page={debt.resource} id={debt.id}>
          {DEBT_NAMES[debt.kind]} · {debt.reference}
        </RecordLink>
        <SecondaryText>{joinNonEmpty(' · ', context, formatDay(debt.date))}</SecondaryText>
      </Box>
      <Amount dollars={debt.owed} />
      <ReceiveButton debt={debt} variant="outlined" color="inherit" size="small" />
    </Box>
  );
}

/** What landlords owe on a property or a lease, or one landlord in all. Hidden while that is nothing. */
export default function DebtsCard({ resource, record, besides }: DebtsCardProps) {
  const filter = { [FILTERS[resource]]: record.id };
  const { data: all, error, refetch } = useAllRecords('landlord-debts', filter);
  const data = all?.filter(({ id }) => id !== besides);
  if (!error && !data?.length) return null;

  return (
    <DetailCard
      title={besides ? 'Also Owed by the Landlord' : 'Owed by the Landlord'}
      action={data && <Amount dollars={totalOf(data, 'owed')} strong />}
    >
      {data ? (
        <Box component="ul" sx={{ display: 'grid', gap: 2, m: 0, p: 0 }}>
          {data.map((debt) => (
            <DebtRow key={debt.id} debt={debt} isOnLandlord={resource === 'landlords'} />
          ))}
        </Box>
      ) : (
        <LoadFailure error={error} onRetry={refetch} />
      )}
    </DetailCard>
  );
}
