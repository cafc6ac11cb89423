import { DragDropContext, Droppable, type DropResult } from '@hello-pangea/dnd';
import { Box, Card, Skeleton, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { Fragment, type ReactNode, useState } from 'react';
import { ListContextProvider } from 'react-admin';
import { termName } from '../../../../common/terms';
import type { ResourceName } from '../../api/metadata';
import { useIsOneColumn } from '../../ui/breakpoints';
import { formatNumber } from '../../ui/format';
import { PageLink } from '../../ui/links';
import { PageHeader } from '../../ui/PageHeader';
import { pathToFiltered } from '../../ui/paths';
import { nonce } from '../../ui/theme/AppTheme';
import { CreateButton } from '../form/form-buttons';
import { LinkedFilters, ListToolbar } from '../list/ListToolbar';
import { LoadFailure } from '../LoadFailure';
import { resourceOf } from '../registry/registry';
import { type BoardColumn, type BoardList, type BoardRecord, withMoves } from './columns';

const grid = {
  display: 'grid',
  gridAutoFlow: 'column',
  gridAutoColumns: 'minmax(0, 1fr)',
  gap: 1.5,
};
const lane = { minHeight: { md: 320 }, p: 1, borderRadius: 1.5, bgcolor: 'var(--greySoft)' };
const note = { px: 0.75, py: 1, color: 'text.secondary', typography: 'body2' };

const countOf = ({ rows, unloaded }: BoardColumn<BoardRecord>) =>
  rows && formatNumber(rows.length + unloaded);

interface LaneProps {
  column: BoardColumn<BoardRecord>;
  /** The card that is being dragged may be dropped here. */
  isTarget: boolean;
  /** Shown if it has no cards. */
  empty?: string;
  pathToAll: string;
  children: ReactNode;
}

function Lane({ column, isTarget, empty, pathToAll, children }: LaneProps) {
  const { status, rows, unloaded, isFinished, error, retry } = column;

  return (
    <Droppable droppableId={status}>
      {({ innerRef, droppableProps, placeholder }, { isDraggingOver }) => (
        <Box
          component="section"
          aria-label={termName(status)}
          ref={innerRef}
          {...droppableProps}
          sx={[
            lane,
            isTarget && { outline: '2px dashed var(--brand)' },
            isTarget && isDraggingOver && { bgcolor: 'var(--brandSoft)' },
          ]}
        >
          <Typography
            variant="h3"
            component="h2"
            sx={{ display: { xs: 'none', md: 'block' }, px: 0.75, pt: 0.5, pb: 1.25 }}
          >
            {termName(status)}{' '}
            <Box component="span" sx={{ color: 'text.secondary', fontWeight: 400 }}>
              {countOf(column)}
            </Box>
          </Typography>
          {Boolean(error) && <LoadFailure error={error} onRetry={retry} />}
          {!rows && !error && <Skeleton variant="rounded" height={120} />}
          {children}
          {placeholder}
          {rows?.length === 0 && empty && <Box sx={note}>{empty}</Box>}
          {unloaded > 0 && (
            <Box sx={note}>
              {formatNumber(unloaded)} {isFinished ? 'earlier' : 'more'} not shown.{' '}
              <PageLink underline="always" to={pathToAll}>
                View all in the list
              </PageLink>
            </Box>
          )}
        </Box>
      )}
    </Droppable>
  );
}

interface BoardProps<Row extends BoardRecord> {
  resource: ResourceName;
  list: BoardList;
  columns: BoardColumn<Row>[];
  /** Where each record is going whose move has not been answered yet. */
  moving?: Partial<Record<string, Row['status']>>;
  /** The page that lists the same records, if it is not the resource's own. */
  listPage?: string;
  /** Tabs under the title. */
  views: ReactNode;
  filters: ReactNode;
  /** The keys of the `filters` that take a record's id, which then need no chip. */
  ownFilters: string[];
  canMove: (row: Row, to: Row['status']) => boolean;
  onMove: (row: Row, to: Row['status']) => void;
  /** Returns a `BoardCard`. */
  card: (row: Row, index: number) => ReactNode;
}

/** Records in a column for each status. A narrow screen shows one column at a time. */
export function Board<Row extends BoardRecord>(props: BoardProps<Row>) {
  const { resource, list, listPage = resource, canMove, onMove, card } = props;
  const { label } = resourceOf(resource);
  // A drag breaks if its cards change, so a colleague's change waits until it has ended.
  const [drag, setDrag] = useState<{ id: string; columns: BoardColumn<Row>[] }>();
  const columns = drag?.columns ?? withMoves(props.columns, props.moving ?? {});
  const dragged = columns.flatMap(({ rows = [] }) => rows).find(({ id }) => id === drag?.id);
  const isOneColumn = useIsOneColumn();
  const [shown, setShown] = useState(columns[0]?.status);

  function drop({ destination }: DropResult) {
    const to = columns.find(({ status }) => status === destination?.droppableId)?.status;
    setDrag(undefined);
    if (dragged && to && to !== dragged.status) onMove(dragged, to);
  }

  return (
    <ListContextProvider value={list}>
      <PageHeader title={label} actions={<CreateButton resource={resource} />} />
      {props.views}
      <Card sx={{ mb: 1.5, '& [role=search]': { borderBottom: 0 } }}>
        <ListToolbar placeholder={`Search ${label.toLowerCase()}...`} filters={[]}>
          {props.filters}
          <LinkedFilters except={props.ownFilters} />
        </ListToolbar>
      </Card>
      {isOneColumn && (
        <ToggleButtonGroup
          exclusive
          fullWidth
          aria-label="Column"
          value={shown}
          onChange={(_, status: Row['status'] | null) => status && setShown(status)}
          sx={{ mb: 1.5, '& button': { flexDirection: 'column', px: 0, whiteSpace: 'nowrap' } }}
        >
          {columns.map((column) => (
            <ToggleButton key={column.status} value={column.status} size="small">
              {termName(column.status)} <strong>{countOf(column)}</strong>
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      )}
      <DragDropContext
        nonce={nonce}
        onDragStart={({ draggableId }) => setDrag({ id: draggableId, columns })}
        onDragEnd={drop}
      >
        <Box sx={grid}>
          {columns
            .filter(({ status }) => !isOneColumn || status === shown)
            .map((column) => (
              <Lane
                key={column.status}
                column={column}
                isTarget={dragged !== undefined && canMove(dragged, column.status)}
                empty={dragged ? undefined : `No ${label.toLowerCase()}.`}
                pathToAll={pathToFiltered(listPage, {
                  ...(list.filterValues as object),
                  status: column.status,
                })}
              >
                {column.rows?.map((row, index) => (
                  <Fragment key={row.id}>{card(row, index)}</Fragment>
                ))}
              </Lane>
            ))}
        </Box>
      </DragDropContext>
    </ListContextProvider>
  );
}
