import { lazy, type ComponentType, type ReactElement } from 'react';
import { CustomRoutes, Resource } from 'react-admin';
import { Navigate, Route } from 'react-router';
import type { ResourceName } from '../api/metadata';
import { loadSlots } from '../records/detail/slots';
import type {
  ListProps,
  Loader,
  PageDefinition,
  RecordProps,
} from '../records/registry/definitions';
import { allPages, isResource, mayAccess, resourceOf } from '../records/registry/registry';
import { joinNonEmpty } from '../ui/format';
import { pathTo } from '../ui/paths';

const loadGenericList = () => import('../records/list/GenericList');
const loadGenericDetail = () => import('../records/detail/GenericDetail');

/** Routes that share a loader share a component, which then keeps its state between them. */
function routesOf({ routes = {} }: PageDefinition) {
  const screens = new Map(Object.values(routes).map((load) => [load, lazy(load)]));
  return Object.entries(routes).map(([path, load]) => ({ path, Screen: screens.get(load) }));
}

/** The page, its cards and the loader arrive together, so that the layout does not shift. */
function detailScreen<Name extends ResourceName>(resource: Name, load: Loader<RecordProps<Name>>) {
  return lazy(async () => {
    const [{ RecordLoader }, { default: Detail }, renderSlots] = await Promise.all([
      import('../records/detail/RecordLoader'),
      load(),
      loadSlots(resource),
    ]);
    return {
      default: () => <RecordLoader resource={resource} Detail={Detail} renderSlots={renderSlots} />,
    };
  });
}

/** Whoever sees only their own work starts from it. */
export const GoHome = () => (
  <Navigate to={pathTo(mayAccess('home', 'list') ? 'home' : 'personal')} replace />
);

function resourceElement<Name extends ResourceName>(name: Name) {
  if (!mayAccess(name, 'list')) {
    return (
      <Resource key={name} name={name}>
        <Route path="*" Component={GoHome} />
      </Resource>
    );
  }

  const definition = resourceOf(name);
  const { list = loadGenericList, detail = loadGenericDetail } = definition;
  const List = list && lazy<ComponentType<ListProps<Name>>>(list);
  return (
    <Resource key={name} name={name} list={List ? <List resource={name} /> : undefined}>
      {routesOf(definition).map(({ path, Screen }) => (
        <Route key={path} path={path} Component={Screen} />
      ))}
      {detail && <Route path=":id" Component={detailScreen(name, detail)} />}
    </Resource>
  );
}

function pageRoutes(page: PageDefinition) {
  const isAllowed = mayAccess(page.name, 'list');
  return routesOf(page).map(({ path, Screen }) => {
    const fullPath = joinNonEmpty('/', page.name, path);
    return <Route key={fullPath} path={fullPath} Component={isAllowed ? Screen : GoHome} />;
  });
}

/** react-admin's children, for every registered resource and page. */
export function createRoutes(): ReactElement[] {
  const pages = allPages();
  const hasScreens = (name: ResourceName) => {
    const { list, detail, routes } = resourceOf(name);
    return list !== null || detail !== null || routes !== undefined;
  };
  return [
    ...pages
      .map(({ name }) => name)
      .filter(isResource)
      .filter(hasScreens)
      .map(resourceElement),
    <CustomRoutes key="pages">
      {pages.filter(({ name }) => !isResource(name)).flatMap(pageRoutes)}
    </CustomRoutes>,
  ];
}
