import { keepPreviousData } from '@tanstack/react-query';
import { useGetList } from 'react-admin';
import type { Ticket } from '../../../api/generated/types';
import type { Status } from './moves';

const CARDS_LOADED = 30;
const RESOLVED_LOADED = 10;

export interface BoardColumn {
  status: Status;
  /** Missing until the column has loaded. */
  tickets?: Ticket[];
  /** How many more there are than were loaded. */
  unloaded: number;
  error: unknown;
  retry: () => unknown;
}

function useColumn(status: Status, filter: object) {
  const perPage = status === 'resolved' ? RESOLVED_LOADED : CARDS_LOADED;
  const {
    data,
    total = 0,
    error,
    refetch,
  } = useGetList<Ticket>(
    'tickets',
    {
      filter: { ...filter, status },
      sort: { field: 'open_first', order: 'ASC' },
      pagination: { page: 1, perPage },
    },
    { placeholderData: keepPreviousData },
  );
  return { status, data, unloaded: total - (data?.length ?? 0), error, retry: refetch };
}

/** The board's columns. A ticket that is `moving` shows at the top of where it is going. */
export function useBoardColumns(
  filter: object,
  moving: Partial<Record<string, Status>>,
): BoardColumn[] {
  const columns = [
    useColumn('open', filter),
    useColumn('in_progress', filter),
    useColumn('waiting', filter),
    useColumn('resolved', filter),
  ];

  // The columns refresh one by one, so for a moment two of them may hold the same ticket.
  const loaded = columns.flatMap(({ data = [] }) => data);
  const latest = loaded.filter(
    (ticket) => !loaded.some(({ id, version }) => id === ticket.id && version > ticket.version),
  );

  return columns.map(({ data, ...column }) => ({
    ...column,
    tickets: data && [
      ...latest.filter(({ id }) => moving[id] === column.status),
      ...latest.filter(({ id, status }) => !moving[id] && status === column.status),
    ],
  }));
}
