import OpenInNew from '@mui/icons-material/OpenInNew';
import { Button } from '@mui/material';
import { useListContext, type SortPayload } from 'react-admin';
import { LISTING_PATH } from '../../../../../common/listing';
import type { Settings, Vacancy } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { FilterChip } from '../../../records/list/ListToolbar';
import { hasPermission } from '../../../records/registry/registry';
import { ChoiceSelect } from '../../../ui/ChoiceSelect';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { LostRentCard } from './LostRent';
import { Timeline } from './Timeline';
import { VacancyTiles } from './VacancyTiles';

const { filter } = viewFields('tenant-vacancies');

const SOONEST: SortPayload = { field: 'free_from', order: 'ASC' };

const SORTS = [
  { id: 'free_from', name: 'Soonest Free' },
  { id: 'days_vacant', name: 'Longest Vacant' },
  { id: 'property_name', name: 'By Property' },
];

function SortSelect() {
  const { sort, setSort } = useListContext();

  const sortBy = (field: string) =>
    setSort({ field, order: field === 'days_vacant' ? 'DESC' : 'ASC' });
  return (
    <ChoiceSelect label="Order" value={sort.field} choices={SORTS} onChange={sortBy} inToolbar />
  );
}

function PublicPageLink() {
  const { data: settings } = useJson<Settings>('settings');
  const look = { variant: 'outlined', color: 'inherit' } as const;

  if (settings?.publish_rooms) {
    return (
      <Button {...look} href={LISTING_PATH} target="_blank" endIcon={<OpenInNew />}>
        Public Page
      </Button>
    );
  }
  return (
    settings &&
    hasPermission('administer') && (
      <LinkButton {...look} to={pathTo('settings')}>
        Set Up the Public Page
      </LinkButton>
    )
  );
}

export default function VacancyList() {
  return (
    <ListPage<Vacancy>
      resource="tenant-vacancies"
      noun="rooms"
      actions={<PublicPageLink />}
      searchHint="Search rooms, properties, tenants..."
      views={
        <>
          <VacancyTiles />
          {hasPermission('read_finances') && <LostRentCard />}
        </>
      }
      table={(rows) => <Timeline rooms={rows} />}
      sort={SOONEST}
      filters={[
        filter('room_type', { label: 'Type' }),
        filter('occupancy_status', { label: 'Occupancy', all: 'All Rooms' }),
        filter('renewal_state', { label: 'Renewal', all: 'All Renewals' }),
      ]}
      moreFilters={
        <>
          <SortSelect />
          <FilterChip source="empty_now" label="Empty rooms only" />
          <FilterChip source="let_now" label="Let rooms only" />
          <FilterChip source="needs_asking_rent" label="Empty, with no asking rent" />
        </>
      }
      emptyHint="Add a property and its rooms, and each room shows here on a timeline, with the day on which it can next be let."
    />
  );
}
