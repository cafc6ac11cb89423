import { applyDecorators } from '@nestjs/common';
import type { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse } from '@nestjs/swagger';
import type { Request } from 'express';
import { MAX_PAGE_SIZE, readRowsRequest } from '../listing/list-request.js';
import { contentRange, JsonParameter } from '../listing/list-route.js';
import { byColumn } from '../listing/listing.js';
import type { Resource } from '../resources/resource.js';
import { HistoryEntry } from './history-entry.js';
import { ReadHistory } from './read-history.js';

export const ApiHistoryResponse = () =>
  applyDecorators(
    JsonParameter(
      'range',
      `\`[first, last]\`, of at most ${MAX_PAGE_SIZE} entries. Without it, all`,
    ),
    JsonParameter('sort', 'With a range, `["at", "DESC"]` puts the newest first'),
    ApiOkResponse({ type: [HistoryEntry] }),
  );

function requestedPage({ query: { range, sort } }: Request) {
  if (range === undefined) return undefined;

  const sorts = { at: byColumn('at') };
  return readRowsRequest({ sorts, defaultSort: ['at', 'ASC'], filters: {} }, { range, sort });
}

/** A record's history, or the page of it that the request asks for. */
export async function readHistoryPage(
  queries: QueryBus,
  http: Request,
  resource: Pick<Resource, 'historyIncludes'>,
  id: string | null,
): Promise<HistoryEntry[]> {
  const page = requestedPage(http);
  const { entries, total } = id
    ? await queries.execute(new ReadHistory(resource, id, page))
    : { entries: [], total: 0 };

  const range = contentRange('history', page?.offset ?? 0, entries.length, total);
  http.res?.setHeader('Content-Range', range);
  return entries;
}
