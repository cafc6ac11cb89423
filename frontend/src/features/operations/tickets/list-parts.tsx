import { Tab } from '@mui/material';
import { useListContext } from 'react-admin';
import { Link } from 'react-router';
import type { Values } from '../../../api/own-changes';
import { viewFields } from '../../../records/fields/view-fields';
import { PageTabs } from '../../../ui/PageTabs';
import { pathTo, pathToFiltered } from '../../../ui/paths';
import { MoreFilters } from '../../../records/list/MoreFilters';
import { PropertyFilter } from '../../portfolio/properties/PropertyFilter';
import { AssigneeFilter, ChoiceFilter, StatusFilter } from '../shared/filters';

/* What the list and the board share. */

const { filter } = viewFields('tickets');

export const OWN_FILTERS = ['assignee_id', 'property_id'];

export function TicketFilters({ statuses }: { statuses: readonly string[] }) {
  return (
    <>
      <StatusFilter statuses={statuses} />
      <AssigneeFilter needs="write" />
      <MoreFilters sources={['priority', 'category', 'property_id']}>
        <ChoiceFilter {...filter('priority')} />
        <ChoiceFilter {...filter('category')} />
        <PropertyFilter />
      </MoreFilters>
    </>
  );
}

/** The other view opens with the same filters, but for the status, which is the board's columns. */
export function TicketViews({ shown }: { shown: 'list' | 'board' }) {
  const kept = Object.entries(useListContext().filterValues as Values).filter(
    ([key]) => key !== 'status',
  );
  const to = (page: string) =>
    kept.length > 0 ? pathToFiltered(page, Object.fromEntries(kept)) : pathTo(page);

  return (
    <PageTabs label="Views" value={shown}>
      <Tab value="list" label="List" component={Link} to={to('tickets')} />
      <Tab value="board" label="Board" component={Link} to={to('tickets/board')} />
    </PageTabs>
  );
}
