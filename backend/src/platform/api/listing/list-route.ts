import {
  applyDecorators,
  Get,
  Injectable,
  SetMetadata,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
  type Type,
} from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiQuery } from '@nestjs/swagger';
import type { Request } from 'express';
import { NotFound } from '../../errors.js';
import { isUuid } from '../../records/ids.js';
import { mergeMap } from 'rxjs';
import { requestOf } from '../../auth/guards.js';
import { MAX_PAGE_SIZE, readListRequest } from './list-request.js';
import { ListRows } from './list-rows.js';
import type { Listing } from './listing.js';

/** Holds the class of a list's rows, on a route that is directly under /api. */
export const LISTED_VIEW = Symbol('listed view');

export function contentRange(name: string, offset: number, count: number, total: number): string {
  return `${name} ${count > 0 ? `${offset}-${offset + count - 1}` : '*'}/${total}`;
}

@Injectable()
class PageInterceptor implements NestInterceptor {
  constructor(private readonly queries: QueryBus) {}

  intercept(context: ExecutionContext, next: CallHandler<Listing>) {
    return next.handle().pipe(mergeMap((listing) => this.pageOf(listing, requestOf(context))));
  }

  private async pageOf(listing: Listing, http: Request) {
    const request = readListRequest(listing, http.query);
    const { rows, total } = await this.queries.execute(new ListRows(listing, request));

    const range = contentRange(listing.name, request.offset, rows.length, total);
    http.res?.setHeader('Content-Range', range);
    return rows;
  }
}

export function JsonParameter(name: string, description: string) {
  return ApiQuery({ name, description, type: String, required: false });
}

/**
 * Makes a method that returns a `Listing` the route of that list, and documents what it allows.
 * Without a path the list can also be exported, and the method may take only the `@SignedIn` caller.
 */
export function ListRoute(
  allowed: Pick<Listing, 'sorts' | 'filters'>,
  view: Type<object>,
  path?: string,
) {
  const sorts = ['id', ...Object.keys(allowed.sorts)].join(', ');
  const filters = ['q', 'id', ...Object.keys(allowed.filters)].join(', ');

  return applyDecorators(
    Get(path),
    UseInterceptors(PageInterceptor),
    SetMetadata(LISTED_VIEW, path ? undefined : view),
    ApiOperation({ summary: 'List' }),
    JsonParameter('sort', `\`["field", "ASC"]\` or \`"DESC"\`, by one of: ${sorts}`),
    JsonParameter('range', `\`[first, last]\`, counted from 0, of at most ${MAX_PAGE_SIZE} rows`),
    JsonParameter('filter', `An object with a value or a list for any of: ${filters}`),
    ApiOkResponse({
      type: [view],
      headers: { 'Content-Range': { schema: { type: 'string', example: 'rooms 0-49/120' } } },
    }),
  );
}

/** One row of a list whose rows are not records. `noun` is what a row is called. */
export async function readListRow(queries: QueryBus, listing: Listing, id: string, noun: string) {
  if (isUuid(id)) {
    const request = readListRequest(listing, { filter: JSON.stringify({ id }) });
    const [row] = (await queries.execute(new ListRows(listing, request))).rows;
    if (row) return row;
  }
  throw new NotFound(`${noun} not found`);
}
