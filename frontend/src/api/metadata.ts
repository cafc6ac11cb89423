import type { paths } from './generated/schema';
import type { Commands, Views } from './generated/types';

/** A list route of the API, such as `rooms`. */
export type ResourceName = Exclude<keyof Views, 'settings'>;

export type RecordOf<Name extends ResourceName> = Views[Name];

/** Any part of a record that has its id, as another record's answer may hold. */
export type RecordSummary<Name extends ResourceName> = Partial<RecordOf<Name>> & { id: string };

export type CommandName = keyof Commands;

type ActionIn<Path, Name extends string> = Path extends `/api/${Name}/{id}/${infer Action}`
  ? Action
  : never;

/** The last segment of a route of one record, such as `approve`. */
export type ActionName<Name extends ResourceName> = ActionIn<keyof paths, Name>;

/** What the backend declares about a field. */
export interface FieldInfo {
  label: string;
  kind:
    | 'text'
    | 'money'
    | 'day'
    | 'instant'
    | 'number'
    | 'flag'
    | 'reference'
    | 'secret'
    | 'object'
    | 'list';
  required?: boolean;
  choices?: string[];
  multiline?: boolean;
  email?: boolean;
  /** The resource that a reference points to. */
  reference?: ResourceName;
}

export type ViewFields = { [Name in keyof Views]: Record<keyof Views[Name], FieldInfo> };

export type CommandFields = { [Name in CommandName]: Record<keyof Commands[Name], FieldInfo> };

/** The commands that a resource's routes take, and what its list can be sorted and filtered by. */
export interface ResourceRoutes {
  create?: CommandName;
  edit?: CommandName;
  actions: Partial<Record<string, CommandName>>;
  sorts: string[];
  filters: string[];
}
