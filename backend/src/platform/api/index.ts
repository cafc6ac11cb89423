export { describeSteps, humanise } from './history/describe-steps.js';
export { HistoryEntry, Person } from './history/history-entry.js';
export { ApiHistoryResponse, readHistoryPage } from './history/history-route.js';
export { Reverts } from './history/reverts.js';
export { abortSignalOf, RequestSignal } from './http/abort-signal.js';
export {
  choiceFilter,
  dayFilter,
  flagFilter,
  idFilter,
  monthFilter,
  textFilter,
} from './listing/filters.js';
export {
  readListRequest,
  readRowsRequest,
  searchPatterns,
  type ListRequest,
} from './listing/list-request.js';
export { readListRow, JsonParameter, ListRoute } from './listing/list-route.js';
export {
  byColumn,
  byRequiredColumn,
  byText,
  idsMatchingAny,
  type Filter,
  type Listing,
  type Sort,
} from './listing/listing.js';
export { idsOfList, Lists, pagesOfList } from './listing/lists.js';
export { warnOfIgnoredKeys } from './resources/ignored-keys.js';
export type { OwnView } from './resources/own-view.js';
export { QueryCache } from './resources/query-cache.js';
export {
  isShownWith,
  RecordLink,
  RecordView,
  schemasOf,
  selectLink,
  type PropertySchema,
} from './resources/record-view.js';
export { RecordsApi } from './resources/records-api.js';
export { matchesOf, readView, viewsFor, type Resource } from './resources/resource.js';
export { Accepts, contextOfRequest, Submitted, type Submission } from './resources/submission.js';
export * from './resources/view-properties.js';
export { ActionRoute, PreviewRoute, ReadRoute } from './routes/action-route.js';
export { IdInPath } from './routes/resource-controller.js';
export * from './uploads/index.js';
