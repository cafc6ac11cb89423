import type { SvgIconComponent } from '@mui/icons-material';
import SearchOff from '@mui/icons-material/SearchOff';
import { Button, Card } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  ListContextProvider,
  type RaRecord,
  type SortPayload,
  useListController,
} from 'react-admin';
import { capitalise } from '../../../../common/terms';
import { hasStatus, messageOf } from '../../api/request';
import { toast } from '../../toasts/toast';
import { EmptyState } from '../EmptyState';
import { LoadFailure } from '../LoadFailure';
import { PageHeader } from '../PageHeader';
import { ListExport } from './ListExport';
import { ListFooter } from './ListFooter';
import { type ListFilter, ListToolbar } from './ListToolbar';
import { RecordTable } from './RecordTable';
import { SkeletonRows } from './SkeletonRows';
import type { TableLayout } from './table';

const PAGE_SIZE = 50;

/** Nothing has failed then, and trying again would not help. */
const refusesSearch = (error: unknown) => hasStatus(error, 400) && 'filter.q' in error.fieldErrors;

interface ListPageProps<Row> {
  title: string;
  icon: SvgIconComponent;
  /** The columns, or for rows that are no table, what shows them. */
  table: TableLayout<Row> | ((rows: Row[]) => ReactNode);
  sort: SortPayload;
  filters: ListFilter[];
  /** What to do about a list with no records at all. */
  emptyHint: string;
  /** In place of 'Failed to load data.' */
  failureTitle?: string;
  /** In place of the toast 'Failed to load …' */
  failureToast?: (error: unknown) => string;
  /** In place of 'No … match your filters.' */
  noMatchTitle?: string;
  actions?: ReactNode;
  /** What the rows are called, where the title does not say. */
  noun?: string;
  /** In place of 'Search …' */
  searchHint?: string;
  moreFilters?: ReactNode;
  /** A filter that always applies, and that the user does not see. */
  only?: object;
  /** Tabs under the title, which lead to other views of the same records. */
  views?: ReactNode;
}

/** The list page of the current resource: searched, filtered, sorted and paged by the server. */
export function ListPage<Row extends RaRecord>(props: ListPageProps<Row>) {
  const { title, icon, table, sort, filters, emptyHint, failureTitle, actions } = props;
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
    sort,
    filter: props.only,
    perPage: PAGE_SIZE,
    storeKey: false,
    queryOptions: { onError: (error) => refusesSearch(error) || reportFailure(error) },
  });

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
    if (list.error) return <LoadFailure title={failureTitle} error={list.error} onRetry={retry} />;
    if (!list.data) return <SkeletonRows />;
    if (list.data.length > 0) {
      return (
        <>
          {typeof table === 'function' ? (
            table(list.data)
          ) : (
            <RecordTable label={title} table={table} rows={list.data} sorting={list} />
          )}
          <ListFooter noun={noun} />
        </>
      );
    }
    if (list.isPlaceholderData) return <SkeletonRows />;
    if (Object.keys(list.filterValues as object).length === 0) {
      return <EmptyState icon={icon} title={`No ${noun} found.`} hint={emptyHint} />;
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
            <ListExport only={props.only} />
            {actions}
          </>
        }
      />
      {props.views}
      {/* Clipping, unlike hiding, lets a heading inside stick to the window. */}
      <Card sx={{ minWidth: 0, overflow: 'clip' }}>
        <ListToolbar placeholder={searchHint} filters={filters}>
          {props.moreFilters}
        </ListToolbar>
        {content()}
      </Card>
    </ListContextProvider>
  );
}
