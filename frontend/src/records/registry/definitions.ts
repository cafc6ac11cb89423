import type { SvgIconComponent } from '@mui/icons-material';
import type { QueryClient } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import type { Permission } from '../../../../common/permissions';
import type { RecordPointer } from '../../api/generated/types';
import type { RecordOf, ResourceName } from '../../api/metadata';

/** Loads a screen or a card when it is first shown: `() => import('./RoomList')`. */
export type Loader<Props> = () => Promise<{ default: ComponentType<Props> }>;

export interface ListProps<Name extends ResourceName = ResourceName> {
  resource: Name;
}

/** The props of a detail page, of each card on it, and of an edit dialog. */
export interface RecordProps<Name extends ResourceName = ResourceName> extends ListProps<Name> {
  record: RecordOf<Name>;
}

export interface CreateProps<Name extends ResourceName = ResourceName> extends ListProps<Name> {
  /** Values that the page already knows, such as the id of its own record. */
  defaults?: Record<string, string>;
}

/** The props of a dialog that creates a record, or edits `record` if it is given. */
export interface FormProps<Name extends ResourceName = ResourceName> extends CreateProps<Name> {
  record?: RecordOf<Name>;
}

/**
 * Where a card goes on a record's page: above the tabs, after the page's leading cards, at the end
 * of the wide column, or at the end of the narrow one. `documentActions` is for a button in the
 * heading of the Documents card.
 */
export type Slot = 'header' | 'main' | 'end' | 'aside' | 'documentActions';

export interface SlotCard<Props> {
  slot: Slot;
  /** Orders the cards of one slot, lowest first. */
  position: number;
  load: Loader<Props>;
  /** What seeing it takes. `read` unless stated. */
  permission?: Permission;
}

export type NavigationGroup =
  | 'Home'
  | 'Overview'
  | 'Core Data'
  | 'Contacts'
  | 'Operations'
  | 'Financial Ops'
  | 'Documents'
  | 'Administration';

export interface Navigation {
  /** The sidebar group that has the page's row. */
  group?: NavigationGroup;
  /** The row stands after its group, where it shows even while the group is closed. */
  isAlwaysShown?: true;
  /** The page is a tab of this other page, whose row stands for it unless it has a `group` too. */
  tabOf?: string;
  /** Orders the rows of a group, or the tabs of a page, lowest first. */
  position: number;
  /** For a page that has tabs: what a screen reader calls them. */
  tabsLabel?: string;
  /** For a page that has tabs: the name of its own, where its label stands for them all. */
  ownTabLabel?: string;
}

export interface PageDefinition {
  /** The page's segment of the URL. A resource has the same name in the API. */
  name: string;
  /** The title and the navigation entry: 'Rent Runs'. */
  label: string;
  icon: SvgIconComponent;
  navigation?: Navigation;
  /** The permissions that viewing and changing need. They default to `read` and `write`. */
  access?: { view?: Permission; change?: Permission; create?: Permission };
  /** Screens by their paths under the page's own, where '' is the page itself. */
  routes?: Record<string, Loader<object>>;
  /** The cards that this feature adds to the pages of other resources. */
  cards?: { [Name in ResourceName]?: SlotCard<RecordProps<Name>>[] };
  /** The cards that this feature adds to the page of every record. */
  cardsOnEveryRecord?: SlotCard<RecordProps>[];
  /** Runs when a user's visit begins, on any page. Returns what to do when it ends. */
  onVisit?: (queryClient: QueryClient) => () => void;
  /** Where a link from search, a notification or the Audit Log leads, if not to `name/id`. */
  pathToRecord?: (record: RecordPointer) => string;
  /** True for a resource. A page sets it if what it shows has a history, as the settings do. */
  hasHistory?: boolean;
  /** Its comments are internal unless marked as visible to the tenant. */
  sharesComments?: boolean;
  /** Revert then previews its effect on the books. */
  editsMoveMoney?: boolean;
  /** Offers Delete on the generic detail page, and the type in the filter of Deleted Records. */
  isDeletable?: boolean;
  /** Its records are people, whom Deleted Records offers to erase. */
  isErasable?: boolean;
}

/** How a record is searched for and named in an input that refers to it. */
export interface Picker<Row> {
  sortBy: string;
  order?: 'DESC';
  filter?: Record<string, string | string[]>;
  describe: (row: Row) => string;
  placeholder?: string;
  noMatch?: string;
}

export interface ResourceDefinition<Name extends ResourceName> extends PageDefinition {
  name: Name;
  /** One record: 'Rent Run'. */
  singular: string;
  /** The field by which titles and messages name a record, such as `invoice_number`. */
  numberField?: keyof RecordOf<Name>;
  /** What links call a record whose label on the server is not its name, as a tenancy's dates are not. */
  nameOf?: (record: RecordOf<Name>) => string;
  /** Replaces 'New …' on the button that opens the create dialog. */
  createLabel?: string;
  /** Replaces the usual format of days on the detail page. */
  formatDate?: (day: string) => string;
  /** Replace the detail page's titles for a failed request and for a missing record. */
  errorTitles?: { failed: string; missing: string };
  picker?: Picker<RecordOf<Name>>;
  /** Each screen that is left out is the generic one. Null means that there is no such page. */
  list?: Loader<ListProps<Name>> | null;
  detail?: Loader<RecordProps<Name>> | null;
  create?: Loader<CreateProps<Name>>;
  edit?: Loader<RecordProps<Name>>;
}
