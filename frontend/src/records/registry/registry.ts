import Settings from '@mui/icons-material/SettingsOutlined';
import { roleAllows, type Permission } from '../../../../common/permissions';
import { capitalise } from '../../../../common/terms';
import type { RecordPointer } from '../../api/generated/types';
import type { RecordOf, ResourceName } from '../../api/metadata';
import { readSession } from '../../api/session/stored-session';
import { pathTo } from '../../ui/paths';
import type { Navigation, PageDefinition, ResourceDefinition } from './definitions';

type Resources<Names extends ResourceName> = { [Name in Names]?: ResourceDefinition<Name> };

const pages = new Map<string, PageDefinition>();
const looseCards: Pick<PageDefinition, 'cards' | 'cardsOnEveryRecord'>[] = [];
const resources: Resources<ResourceName> = {};

export const ADMIN_ONLY = { view: 'administer', change: 'administer' } as const;

/** For the records whose every change is a change to the books. */
export const IN_THE_BOOKS = { change: 'post' } as const;

/** Registers a page that is not a resource, such as a report. */
export function definePage(page: PageDefinition): void {
  pages.set(page.name, page);
}

/** Registers a resource: its routes, navigation entry, access, picker and cards. */
export function defineResource<Name extends ResourceName>(resource: ResourceDefinition<Name>) {
  const registry: Resources<Name> = resources;
  registry[resource.name] = resource;
  definePage({ hasHistory: true, ...resource });
}

/** Registers the cards of a feature that has no page of its own. */
export function addCards(cards: PageDefinition['cards']): void {
  looseCards.push({ cards });
}

export const allCardSources = () => [...pages.values(), ...looseCards];

/** Every page and resource, in the order of `app/features.ts`. */
export const allPages = () => [...pages.values()];

export const findPage = (name: string) => pages.get(name);

export const isResource = (name: string): name is ResourceName => name in resources;

export function resourceOf<Name extends ResourceName>(name: Name): ResourceDefinition<Name> {
  const resource: ResourceDefinition<Name> | undefined = resources[name];
  if (!resource) throw new Error(`${name} has no defineResource that app/features.ts imports`);
  return resource;
}

/** The server may name a type of record that has no page. */
export function labelAndIconOf(name: string): Pick<PageDefinition, 'label' | 'icon'> {
  return findPage(name) ?? { label: capitalise(name), icon: Settings };
}

/** The pages whose navigation entries match, in the order of their positions. */
export function pagesInNavigation(matches: (navigation: Navigation) => boolean) {
  const positionOf = ({ navigation }: PageDefinition) => navigation?.position ?? 0;
  return allPages()
    .filter(({ navigation }) => navigation && matches(navigation))
    .sort((one, other) => positionOf(one) - positionOf(other));
}

export const tabsOf = (name: string) => pagesInNavigation(({ tabOf }) => tabOf === name);

export function pathToRecord(record: RecordPointer): string {
  return findPage(record.resource)?.pathToRecord?.(record) ?? pathTo(record.resource, record.id);
}

/** A record's API path. There is only one settings record, so its path has no id. */
export function apiPathOf({ resource, id }: { resource: string; id: string }): string {
  return resource === 'settings' ? resource : `${resource}/${id}`;
}

/** The record's number, if its resource has a `numberField`. */
export function numberOf<Name extends ResourceName>(name: Name, record: Partial<RecordOf<Name>>) {
  const { numberField } = resourceOf(name);
  return numberField === undefined ? undefined : String(record[numberField]);
}

export function hasPermission(permission: Permission): boolean {
  const role = readSession()?.user.role;
  return role !== undefined && roleAllows(role, permission);
}

/** Whether the signed-in user may do one of react-admin's actions. Any other needs `administer`. */
export function mayAccess(name: string, action: string): boolean {
  const { view = 'read', change = 'write', create = change } = findPage(name)?.access ?? {};
  const needed: Partial<Record<string, Permission>> = {
    list: view,
    show: view,
    create,
    edit: change,
    delete: change,
  };
  return hasPermission(needed[action] ?? 'administer');
}
