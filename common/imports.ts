/** What can be imported, in an order in which each file finds the records that it refers to. */
export const IMPORTABLE = [
  'landlords',
  'properties',
  'rooms',
  'tenants',
  'tenancies',
  'charges',
  'assets',
] as const;
export type Importable = (typeof IMPORTABLE)[number];

export function isImportable(resource: unknown): resource is Importable {
  return IMPORTABLE.some((importable) => importable === resource);
}

/** Asked for with `Accept`, the answer to an import is lines of JSON: its progress, then its report. */
export const PROGRESS_TYPE = 'application/x-ndjson';

export interface ImportProgress {
  stage: 'checking' | 'importing';
  /** In rows. */
  done: number;
  total: number;
}
