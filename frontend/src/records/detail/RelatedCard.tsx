import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { ROUTES } from '../../api/generated/routes';
import type { ResourceName } from '../../api/metadata';
import { CardNote, DetailCard } from '../../ui/cards/DetailCard';
import { formatNumber } from '../../ui/format';
import { LinkButton } from '../../ui/links';
import { pathToFiltered } from '../../ui/paths';
import { DataTable } from '../../ui/table/DataTable';
import { SkeletonRows } from '../../ui/table/SkeletonRows';
import type { TableLayout } from '../../ui/table/table';
import { genericTable } from '../list/generic-table';
import { withRowLinks } from '../list/row-links';
import { LoadFailure } from '../LoadFailure';
import { resourceOf } from '../registry/registry';

const MAX_SHOWN = 5;

interface RelatedCardProps<Row> {
  /** The resource's label, unless given. */
  title?: string;
  /** What the records are called, where the resource's label does not say. */
  noun?: string;
  resource: ResourceName;
  /** Picks the records that belong to this page. */
  filter: Record<string, string>;
  /** The generic table, unless given. */
  table?: TableLayout<Row>;
  /** The labels of columns to leave out, because they would not fit or would repeat the page. */
  without?: string[];
  /** The latest by this field come first. By default `date`, or else the time of creation. */
  sortBy?: string;
  /** With `ASC`, the lowest come first instead. */
  order?: 'ASC';
  /** Replaces 'No … yet.' */
  empty?: string;
  action?: ReactNode;
  /** Shown above the rows, if there are any. */
  children?: ReactNode;
}

/** The latest few records of a resource on another record's page, with a link to them all. */
export function RelatedCard<Row extends { id: string }>(props: RelatedCardProps<Row>) {
  const { resource, filter, table = genericTable(resource), without = [] } = props;
  const { sortBy = ROUTES[resource].sorts.includes('date') ? 'date' : 'system_created_at' } = props;
  const { label } = resourceOf(resource);
  const { title = label, noun = label.toLowerCase(), empty = `No ${noun} yet.` } = props;
  const list = useGetList<Row>(resource, {
    filter,
    sort: { field: sortBy, order: props.order ?? 'DESC' },
    pagination: { page: 1, perPage: MAX_SHOWN },
  });
  const { data, total = 0, error, refetch } = list;
  const columns = table.columns.filter((column) => !without.includes(column.label));

  function content() {
    if (!data) return error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />;
    if (data.length === 0) return <CardNote>{empty}</CardNote>;
    return (
      <>
        {props.children}
        <DataTable
          label={title}
          table={withRowLinks(resource, { ...table, columns })}
          rows={data}
        />
        {total > MAX_SHOWN && (
          <Box sx={{ p: 1, borderTop: 1, borderColor: 'divider', textAlign: 'center' }}>
            <LinkButton to={pathToFiltered(resource, filter)} size="small">
              View all {formatNumber(total)} {noun}
            </LinkButton>
          </Box>
        )}
      </>
    );
  }

  return (
    <DetailCard title={title} action={props.action} flush={data?.length !== 0}>
      {content()}
    </DetailCard>
  );
}
