import { keepPreviousData } from '@tanstack/react-query';
import { type SortPayload, useGetList, useListController } from 'react-admin';
import type { ResourceName } from '../../api/metadata';

const CARDS_LOADED = 30;
const FINISHED_LOADED = 10;

export interface BoardRecord {
  id: string;
  version: number;
  status: string;
}

export interface BoardColumn<Row extends BoardRecord> {
  status: Row['status'];
  /** Missing until the column has loaded. */
  rows?: Row[];
  /** How many more there are than were loaded. */
  unloaded: number;
  isFinished: boolean;
  error: unknown;
  retry: () => unknown;
}

/** Only keeps a board's filters in the URL: each column reads its own records. */
export const useBoardList = (resource: ResourceName) =>
  useListController({ resource, storeKey: false, queryOptions: { enabled: false } });

export type BoardList = ReturnType<typeof useBoardList>;

/** A column of finished records loads only the first few. */
export function useBoardColumn<Row extends BoardRecord>(
  list: BoardList,
  status: Row['status'],
  sort: SortPayload,
  isFinished = false,
): BoardColumn<Row> {
  const {
    data,
    total = 0,
    error,
    refetch,
  } = useGetList<Row>(
    list.resource,
    {
      filter: { ...(list.filterValues as object), status },
      sort,
      pagination: { page: 1, perPage: isFinished ? FINISHED_LOADED : CARDS_LOADED },
    },
    { placeholderData: keepPreviousData },
  );
  const unloaded = total - (data?.length ?? 0);
  return { status, rows: data, unloaded, isFinished, error, retry: refetch };
}

/** A record that is `moving` shows at the top of where it is going. */
export function withMoves<Row extends BoardRecord>(
  columns: BoardColumn<Row>[],
  moving: Partial<Record<string, Row['status']>>,
): BoardColumn<Row>[] {
  // The columns refresh one by one, so for a moment two of them may hold the same record.
  const loaded = columns.flatMap(({ rows = [] }) => rows);
  const latest = loaded.filter(
    (row) => !loaded.some(({ id, version }) => id === row.id && version > row.version),
  );

  return columns.map((column) => ({
    ...column,
    rows: column.rows && [
      ...latest.filter(({ id }) => moving[id] === column.status),
      ...latest.filter(({ id, status }) => !moving[id] && status === column.status),
    ],
  }));
}
