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

/** A rent roll has a row for each room, and makes the first five at once. */
export const IMPORT_KINDS = ['rent-roll', ...IMPORTABLE] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

export function isImportKind(kind: unknown): kind is ImportKind {
  return IMPORT_KINDS.some((one) => one === kind);
}

/** Changes cells before they are read: the one in `row`, or else all that hold `from`. */
export interface Correction {
  /** A header, or a field's name to add a column for it. */
  column: string;
  row?: number | null;
  from?: string | null;
  value?: string | null;
}

export const MAX_CORRECTIONS = 1000;

/** Asked for with `Accept`, the answer to an import is lines of JSON: its progress, then its report. */
export const PROGRESS_TYPE = 'application/x-ndjson';

export interface ImportProgress {
  stage: 'checking' | 'importing';
  /** In rows. */
  done: number;
  total: number;
}
