import { Box } from '@mui/material';
import { groupBy } from '../../../../../common/group-by';
import { counted } from '../../../../../common/terms';
import type { Asset } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { LinkButton } from '../../../ui/links';
import { pathToFiltered } from '../../../ui/paths';
import { DataTable } from '../../../ui/table/DataTable';
import type { TableLayout } from '../../../ui/table/table';
import { areaOf, tally } from './asset-text';
import { FurnishButton } from './FurnishButton';
import { LabelsButton } from './LabelsDialog';

interface Area {
  name: string;
  assets: Asset[];
  /** Of the list of assets. */
  filter: object;
}

const TABLE: TableLayout<Area> = {
  columns: [
    { label: 'Where', primary: true, nowrap: true, render: ({ name }) => name },
    { label: 'What', render: ({ assets }) => tally(assets) },
    { label: 'Assets', align: 'right', render: ({ assets }) => assets.length },
  ],
  summary: ({ name, assets }) => ({ title: name, details: [], below: tally(assets) }),
  linkTo: ({ filter }) => pathToFiltered('assets', filter),
};

/** The rooms by number, and then the common area. */
function areasOf(assets: Asset[], property_id: string): Area[] {
  const areas = [...groupBy(assets, ({ room_id }) => room_id ?? '')].map(([room_id, inArea]) => ({
    name: areaOf({ room: inArea[0]?.room ?? null }),
    assets: inArea,
    filter: { property_id, ...(room_id ? { room_id } : { location: 'common_area' }) },
    isCommon: Number(!room_id),
  }));
  return areas.sort(
    (a, b) => a.isCommon - b.isCommon || a.name.localeCompare(b.name, 'en', { numeric: true }),
  );
}

export default function PropertyAssetsCard({ record: { id } }: RecordProps<'properties'>) {
  const filter = { property_id: id, status: 'active' };
  const { data, total = 0, error, refetch } = useAllRecords('assets', filter, { sortBy: 'name' });
  if (total === 0 && !error) return null;

  const actions = (
    <div>
      <LabelsButton filter={filter} />
      <FurnishButton propertyId={id} variant="text" size="small" />
    </div>
  );
  return (
    <DetailCard title="Assets" action={actions} flush>
      {!data && <LoadFailure error={error} onRetry={refetch} />}
      {/* Counts from part of the assets would be wrong. */}
      {data?.length === total && (
        <DataTable label="Assets" table={TABLE} rows={areasOf(data, id)} />
      )}
      {data && (
        <Box sx={{ p: 1, borderTop: 1, borderColor: 'divider', textAlign: 'center' }}>
          <LinkButton to={pathToFiltered('assets', { property_id: id })} size="small">
            View {counted(total, 'asset')}
          </LinkButton>
        </Box>
      )}
    </DetailCard>
  );
}
