import { MAX_SEARCH_LENGTH } from '#common/search';
import { InvalidInput } from '../../errors.js';
import { isPlainObject } from '../../records/fields/parse.js';
import { isStorableText } from '../../records/fields/text-fields.js';
import { searchWords } from '../../records/search-text.js';
import { idFilter } from './filters.js';
import { byColumn, type Filter, type Listing, type Sort } from './listing.js';

export const MAX_PAGE_SIZE = 1000;

/** The sorts and filters that a request may use. */
export type ListOptions = Pick<Listing, 'sorts' | 'defaultSort' | 'filters'>;

/** The query string of a list, checked against what that list allows. */
export interface ListRequest {
  sort: Sort;
  descending: boolean;
  offset: number;
  limit: number;
  filters: { filter: Filter; values: unknown[] }[];
  /** One LIKE pattern for each word of the search. */
  patterns: string[];
}

function refuse(parameter: string, message: string): never {
  throw new InvalidInput({ [parameter]: message });
}

function jsonParameter(query: Record<string, unknown>, name: string): unknown {
  const text = query[name];
  if (text === undefined) return undefined;
  if (typeof text !== 'string') refuse(name, `${name} can be given only once`);

  try {
    return JSON.parse(text);
  } catch {
    refuse(name, `${name} must be valid JSON`);
  }
}

function pairFrom(value: unknown): unknown[] {
  return Array.isArray(value) && value.length === 2 ? value : [];
}

function readSort(allowed: ListOptions, value: unknown = allowed.defaultSort) {
  const [key, direction] = pairFrom(value);
  if (
    typeof key !== 'string' ||
    typeof direction !== 'string' ||
    !/^(asc|desc)$/i.test(direction)
  ) {
    refuse('sort', 'sort must be ["field", "ASC"] or ["field", "DESC"]');
  }

  const sorts = new Map(Object.entries(allowed.sorts));
  const sort = sorts.get(key);
  if (!sort)
    refuse('sort', `Cannot sort by "${key}". Choose from: ${[...sorts.keys()].join(', ')}`);
  return { sort, descending: direction.toUpperCase() === 'DESC' };
}

function readRange(value: unknown = [0, MAX_PAGE_SIZE - 1]) {
  const isIndex = (index: unknown): index is number =>
    Number.isSafeInteger(index) && Number(index) >= 0;

  const [first, last] = pairFrom(value);
  if (!isIndex(first) || !isIndex(last) || last < first) {
    refuse('range', 'range must be [first, last], counted from 0');
  }
  if (last - first >= MAX_PAGE_SIZE) refuse('range', 'range can hold at most 1,000 rows');
  return { offset: first, limit: last - first + 1 };
}

/** `%`, `_` and `\` in a search are text like any other. */
export function searchPatterns(search: unknown, parameter: string): string[] {
  if (search == null) return [];

  const text = typeof search === 'number' ? String(search) : search;
  if (!isStorableText(text) || text.length > MAX_SEARCH_LENGTH) {
    refuse(parameter, `q must be text of at most ${MAX_SEARCH_LENGTH} characters`);
  }
  return searchWords(text).map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`);
}

function readFilters({ filters: known }: ListOptions, value: unknown = {}) {
  if (!isPlainObject(value)) refuse('filter', 'filter must be a JSON object');

  const { q, ...byField } = value;
  const allowed = new Map(Object.entries(known));

  const filters = Object.entries(byField).flatMap(([key, given]) => {
    const filter = allowed.get(key);
    if (!filter) {
      const keys = ['q', ...allowed.keys()].join(', ');
      refuse('filter', `Cannot filter by "${key}". Choose from: ${keys}`);
    }
    if (given === null || given === '' || given === 'all') return [];

    const values = [given].flat().map((each) => filter.read(each));
    if (values.includes(undefined)) refuse(`filter.${key}`, `${key} must be ${filter.expects}`);
    return [{ filter, values }];
  });
  return { filters, patterns: searchPatterns(q, 'filter.q') };
}

/** For rows that need not have an id. */
export function readRowsRequest(allowed: ListOptions, query: Record<string, unknown>): ListRequest {
  const stray = Object.keys(query).find((name) => !['sort', 'range', 'filter'].includes(name));
  if (stray) refuse(stray, `A list takes sort, range and filter. Put "${stray}" inside filter`);

  return {
    ...readSort(allowed, jsonParameter(query, 'sort')),
    ...readRange(jsonParameter(query, 'range')),
    ...readFilters(allowed, jsonParameter(query, 'filter')),
  };
}

export function readListRequest(listing: Listing, query: Record<string, unknown>): ListRequest {
  const allowed = {
    sorts: { id: byColumn('id'), ...listing.sorts },
    defaultSort: listing.defaultSort,
    filters: { id: idFilter('id'), ...listing.filters },
  };
  return readRowsRequest(allowed, query);
}
