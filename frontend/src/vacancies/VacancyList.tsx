import { Chip, Select } from '@mui/material';
import { lazy, Suspense, useState } from 'react';
import { type SortPayload, useListContext } from 'react-admin';
import { AVAILABILITIES, ROOM_TYPES } from '../../../common/options';
import type { Vacancy } from '../api/records';
import { LinkedFilters } from '../money/LinkedFilters';
import { toChoices } from '../shared/choices';
import { ListPage } from '../shared/list/ListPage';
import { useFilter } from '../shared/list/ListToolbar';
import { looksOf } from '../shell/resource-looks';
import { Horizons } from './Horizons';
import { Timeline } from './Timeline';

const TenancyCreate = lazy(() => import('../tenancies/TenancyCreate'));

const FILTERS = [
  { source: 'room_type', label: 'Type', all: 'All Types', choices: toChoices(ROOM_TYPES) },
  {
    source: 'occupancy_status',
    label: 'Occupancy',
    all: 'All Rooms',
    choices: toChoices(AVAILABILITIES),
  },
];

const SOONEST: SortPayload = { field: 'free_from', order: 'ASC' };

function Order() {
  const { sort, setSort } = useListContext();

  return (
    <Select
      native
      size="small"
      value={sort.field}
      onChange={({ target: { value: field } }) =>
        setSort({ field, order: field === 'days_vacant' ? 'DESC' : 'ASC' })
      }
      inputProps={{ 'aria-label': 'Order' }}
      sx={{ flex: { xs: '1 1 130px', sm: '0 0 168px' } }}
    >
      <option value="free_from">Soonest Free</option>
      <option value="days_vacant">Longest Vacant</option>
      <option value="property_name">By Property</option>
    </Select>
  );
}

/** Only the Operational Overview's links set these filters. */
function Only({ source, label }: { source: string; label: string }) {
  const [isSet, set] = useFilter(source);
  const clear = () => set('');
  if (!isSet) return null;

  return <Chip label={label} onClick={clear} onDelete={clear} sx={{ my: 'auto' }} />;
}

export default function VacancyList() {
  const [letting, setLetting] = useState<Vacancy | null>(null);

  return (
    <>
      <ListPage<Vacancy>
        title="Tenant Vacancies"
        noun="rooms"
        searchHint="Search rooms, properties, tenants..."
        icon={looksOf('tenant-vacancies').icon}
        views={<Horizons />}
        table={(rows) => <Timeline rooms={rows} onLet={setLetting} />}
        sort={SOONEST}
        filters={FILTERS}
        moreFilters={
          <>
            <Order />
            <Only source="empty_now" label="Empty rooms only" />
            <Only source="let_now" label="Let rooms only" />
            <LinkedFilters />
          </>
        }
        emptyHint="Add a property and its rooms, and each room shows here on a timeline, with the day on which it can next be let."
      />
      <Suspense>
        {letting && <TenancyCreate room={letting} onClose={() => setLetting(null)} />}
      </Suspense>
    </>
  );
}
