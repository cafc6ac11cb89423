import type { SvgIconComponent } from '@mui/icons-material';
import SearchOff from '@mui/icons-material/SearchOff';
import { Button, Card } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ListContextProvider, useListController, type SortPayload } from 'react-admin';
import { capitalise, counted } from '../../../../common/terms';
import { ROUTES } from '../../api/generated/routes';
import type { ResourceName } from '../../api/metadata';
import { hasStatus, messageOf } from '../../api/request';
import { EmptyState } from '../../ui/EmptyState';
import { joinNonEmpty } from '../../ui/format';
import { PageHeader } from '../../ui/PageHeader';
import { DataTable } from '../../ui/table/DataTable';
import { Pager } from '../../ui/table/Pager';
import { type Selection, useSelection } from '../../ui/table/selection';
import { SkeletonRows } from '../../ui/table/SkeletonRows';
import type { ListFilter, TableLayout } from '../../ui/table/table';
import { toast } from '../../ui/toasts/toast';
import type { BulkAction, GroupAction } from '../bulk/bulk-actions';
import { BulkBar } from '../bulk/BulkBar';
import { ExportMenu } from '../buttons/ExportMenu';
import { CreateButton } from '../form/form-buttons';
import { LoadFailure } from '../LoadFailure';
import {
  hasPermission,
  isResource,
  labelAndIconOf,
  numberOf,
  resourceOf,
} from '../registry/registry';
import { ImportButton } from './ImportButton';
import { LinkedFilters, ListToolbar } from './ListToolbar';
import { NavigationTabs } from './NavigationTabs';
import { withRowLinks } from './row-links';

const PAGE_SIZE = 50;

/** An invalid search is not a failure to load, and retrying would not help. */
const refusesSearch = (error: unknown) => hasStatus(error, 400) && 'filter.q' in error.fieldErrors;

interface ListPageProps<Row> {
  resource: ResourceName;
  /** The page whose title and icon to show, if it is not the resource's own. */
  page?: string;
  /** The list route to read, if it is not the resource's own. */
  apiResource?: ResourceName;
  /** The table's layout, or a function that renders rows which are not a table. */
  table: TableLayout<Row> | ((rows: Row[], selection: Selection<Row>) => ReactNode);
  sort: SortPayload;
  filters?: ListFilter[];
  /** The hint for a list with no records at all. */
  emptyHint: string;
  /** Replaces the resource's icon above that hint. */
  emptyIcon?: SvgIconComponent;
  /** Replaces 'Failed to load data.' */
  failureTitle?: string;
  /** Replaces the toast 'Failed to load …' */
  failureToast?: (error: unknown) => string;
  /** Replaces 'No … match your filters.' */
  noMatchTitle?: string;
  /** Replaces the button that opens the create dialog. */
  actions?: ReactNode;
  /** What the rows are called, where the title does not say. */
  noun?: string;
  /** Replaces 'Search …' */
  searchHint?: string;
  /** Filters that are not a choice. */
  moreFilters?: ReactNode;
  /** The keys of the `moreFilters` that take a record's id, which then need no chip. */
  ownFilters?: string[];
  /** A filter that always applies, and that the user does not see. */
  only?: object;
  /** Tabs under the title, which lead to other views of the same records. */
  views?: ReactNode;
  /** Gives the rows tick boxes, and offers these actions and Export Selected for the ticked ones. */
  bulkActions?: (BulkAction<Row> | GroupAction<Row>)[];
  /** What a tick box and a bulk action call a row, if not its number and its title on a phone. */
  rowName?: (row: Row) => string;
}

function rowNameIn<Row extends { id: string }>(
  resource: ResourceName,
  table: ListPageProps<Row>['table'],
  row: Row,
): string {
  const number = isResource(resource) ? numberOf(resource, row) : undefined;
  const title = typeof table === 'function' ? '' : table.summary(row).title;
  return number && !title.includes(number) ? joinNonEmpty(' · ', number, title) : title;
}

/** The list page of a resource: searched, filtered, sorted and paged by the server. */
export function ListPage<Row extends { id: string }>(props: ListPageProps<Row>) {
  const { resource, apiResource = resource, table, sort, filters = [], emptyHint } = props;
  const { label: title, icon } = labelAndIconOf(props.page ?? resource);
  const { actions = ROUTES[resource].create && <CreateButton resource={resource} /> } = props;
  const { noun = title.toLowerCase(), searchHint = `Search ${noun}...` } = props;
  const queryClient = useQueryClient();
  const [hasRetried, setRetried] = useState(false);
  const reportFailure = (error: unknown) =>
    toast.error(
      hasRetried
        ? `Failed to reload ${noun}`
        : (props.failureToast?.(error) ?? `Failed to load ${noun}`),
    );
  const list = useListController<Row>({
    resource: apiResource,
    sort,
    filter: props.only,
    perPage: PAGE_SIZE,
    storeKey: false,
    queryOptions: { onError: (error) => refusesSearch(error) || reportFailure(error) },
  });

  // An export has every page of the list, as it is searched, filtered and sorted now.
  const exportQuery = (narrowedTo?: object) => ({
    filter: JSON.stringify({ ...(list.filterValues as object), ...props.only, ...narrowedTo }),
    sort: JSON.stringify([list.sort.field, list.sort.order]),
  });
  const selection = useSelection(
    list.error ? [] : (list.data ?? []),
    JSON.stringify([apiResource, exportQuery(), list.page]),
    props.rowName ?? ((row) => rowNameIn(resource, table, row)),
  );
  const singular = isResource(resource) ? resourceOf(resource).singular.toLowerCase() : 'row';
  const count = (rows: number) => counted(rows, singular).replace(/([^aeiou])ys$/, '$1ies');

  async function retry() {
    setRetried(true);
    toast.info('Retrying...');
    try {
      await queryClient.refetchQueries({ type: 'active' }, { throwOnError: true });
      setRetried(false);
      toast.success(`${capitalise(noun)} reloaded successfully`);
    } catch {
      toast.error(`Failed to reload ${noun}`);
    }
  }

  function content() {
    if (refusesSearch(list.error)) {
      return <EmptyState icon={SearchOff} title={messageOf(list.error)} hint="Try other words." />;
    }
    if (list.error)
      return <LoadFailure title={props.failureTitle} error={list.error} onRetry={retry} />;
    if (!list.data) return <SkeletonRows />;
    if (list.data.length > 0) {
      return (
        <>
          {typeof table === 'function' ? (
            table(list.data, selection)
          ) : (
            <DataTable
              label={title}
              table={withRowLinks(resource, table)}
              rows={list.data}
              sorting={list}
              selection={props.bulkActions && selection}
            />
          )}
          <Pager noun={noun} {...list} />
        </>
      );
    }
    if (list.isPlaceholderData) return <SkeletonRows />;
    if (Object.keys(list.filterValues as object).length === 0) {
      return (
        <EmptyState icon={props.emptyIcon ?? icon} title={`No ${noun} found.`} hint={emptyHint} />
      );
    }
    return (
      <EmptyState
        icon={SearchOff}
        title={props.noMatchTitle ?? `No ${noun} match your filters.`}
        action={
          <Button variant="outlined" color="inherit" onClick={() => list.setFilters({})}>
            Clear Filters
          </Button>
        }
      />
    );
  }

  return (
    <ListContextProvider value={list}>
      <PageHeader
        title={title}
        actions={
          <>
            {hasPermission('read') && (
              <ExportMenu path={`exports/${apiResource}`} query={exportQuery()} />
            )}
            <ImportButton resource={resource} />
            {actions}
          </>
        }
      />
      <NavigationTabs page={props.page ?? resource} />
      {props.views}
      {/* Clipping, unlike hiding, lets a heading inside stick to the window. */}
      <Card sx={{ display: 'flex', flexDirection: 'column', minWidth: 0, overflow: 'clip' }}>
        <ListToolbar placeholder={searchHint} filters={filters}>
          {props.moreFilters}
          <LinkedFilters
            except={[...filters.map(({ source }) => source), ...(props.ownFilters ?? [])]}
          />
        </ListToolbar>
        {props.bulkActions && (
          <BulkBar selection={selection} actions={props.bulkActions} count={count}>
            <ExportMenu
              label="Export Selected"
              path={`exports/${apiResource}`}
              query={exportQuery({ id: selection.rows.map(({ id }) => id) })}
            />
          </BulkBar>
        )}
        <div>{content()}</div>
      </Card>
    </ListContextProvider>
  );
}
