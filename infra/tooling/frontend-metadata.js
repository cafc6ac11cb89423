// Turns the OpenAPI document into the frontend's record types and field metadata.

/**
 * @typedef {object} Schema The parts of an OpenAPI schema that are read here.
 * @property {string} [$ref]
 * @property {Schema[]} [allOf]
 * @property {Schema} [items]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {string[]} [enum]
 * @property {string} [type]
 * @property {string} [format]
 * @property {string} [title]
 * @property {string} [description]
 * @property {boolean} [nullable]
 *
 * @typedef {Schema & { 'x-kind'?: string, 'x-multiline'?: boolean, 'x-reference'?: string }} Property
 * @typedef {{ headers?: object, content?: Record<string, { schema: Schema }> }} Body
 * @typedef {{ name: string, description?: string }} Parameter
 * @typedef {{ requestBody?: Body, responses: Record<string, Body>, parameters?: Parameter[] }} Operation
 * @typedef {Record<string, Partial<Record<string, Operation>>>} Paths
 * @typedef {{ paths: Paths, components: { schemas: Record<string, Schema> } }} OpenApi
 */

const LOWER_CASE_WORDS = new Set('a an and at by for in of on or per the to with'.split(' '));

/** A forgotten import of one of these would silently give the browser's type. */
const BROWSER_TYPES = new Set(['Comment', 'Document', 'Event', 'File', 'Notification', 'Request']);

/** The kind of a computed field, which has no `x-kind`, by its format or else its type. */
const KINDS = new Map([
  ['date', 'day'],
  ['date-time', 'instant'],
  ['uuid', 'reference'],
  ['string', 'text'],
  ['boolean', 'flag'],
  ['integer', 'number'],
  ['number', 'number'],
  ['array', 'list'],
]);

/** @param {string} text 'Move-out date' gives 'Move-Out Date'. */
function titleCase(text) {
  return text.replace(/\p{L}[\p{L}']*/gu, (word, /** @type {number} */ offset) => {
    const isInside = text[offset - 1] === ' ' && offset + word.length < text.length;
    if (isInside && LOWER_CASE_WORDS.has(word)) return word;
    return word === 'id' ? 'ID' : word.charAt(0).toUpperCase() + word.slice(1);
  });
}

/**
 * The name of the schema that a value, or each item of a list, follows.
 * @param {Schema | undefined} schema
 * @returns {string | undefined}
 */
function schemaName(schema) {
  if (!schema) return undefined;
  return schema.$ref?.split('/').at(-1) ?? schemaName(schema.items ?? schema.allOf?.[0]);
}

/** @param {Body | undefined} body */
const bodyName = (body) => schemaName(Object.values(body?.content ?? {})[0]?.schema);

/** @param {Property} property */
function kindOf({ 'x-kind': kind, type = '', format = '', description }) {
  if (kind) return kind;
  if (description?.includes('In SGD')) return 'money';
  return KINDS.get(format) ?? KINDS.get(type) ?? 'object';
}

/**
 * The `FieldInfo` of each property. `JSON.stringify` leaves out what is undefined.
 * @param {Schema | undefined} schema
 * @param {{ isCommand: boolean, resources: string[] }} context
 */
function fieldsOf({ properties = {}, required = [] } = {}, { isCommand, resources }) {
  /** @type {[string, Property][]} */
  const entries = Object.entries(properties);
  return Object.fromEntries(
    entries.map(([name, property]) => {
      const kind = kindOf(property);
      // A correction may leave a field out, but may not clear one that is not nullable.
      const isRequired = required.includes(name) || property.nullable === false;
      const info = {
        label: titleCase(property.title ?? name.replaceAll('_', ' ')),
        kind,
        required: (isCommand && isRequired && kind !== 'flag') || undefined,
        choices: property.enum,
        multiline: property['x-multiline'],
        email: property.format === 'email' || undefined,
        reference: resources.find((resource) => resource === property['x-reference']),
      };
      return [name, info];
    }),
  );
}

/**
 * The sorts or the filters that a list allows, which its parameter's description ends with.
 * @param {Operation} list
 * @param {string} parameter
 */
function allowedIn(list, parameter) {
  const { description = '' } = list.parameters?.find(({ name }) => name === parameter) ?? {};
  return description.split(' of: ')[1]?.split(', ') ?? [];
}

/**
 * Every route that lists records, with the commands that go with it.
 * @param {Paths} paths
 */
function resourcesIn(paths) {
  return Object.entries(paths).flatMap(([path, { get: list, post: create }]) => {
    const name = /^\/api\/([^/]+)$/.exec(path)?.[1];
    const answer = list?.responses['200'];
    const view = bodyName(answer);
    if (!name || !list || !view || !('Content-Range' in (answer?.headers ?? {}))) return [];

    const actions = Object.entries(paths).flatMap(([actionPath, { post }]) => {
      const action = new RegExp(`^${path}/\\{id\\}/([^/]+)$`).exec(actionPath)?.[1];
      const command = bodyName(post?.requestBody);
      return action && command ? [/** @type {const} */ ([action, command])] : [];
    });
    const routes = {
      create: bodyName(create?.requestBody),
      edit: bodyName(paths[`${path}/{id}`]?.put?.requestBody),
      actions: Object.fromEntries(actions),
      sorts: allowedIn(list, 'sort'),
      filters: allowedIn(list, 'filter'),
    };
    return [{ name, view, routes }];
  });
}

/**
 * The names of all request bodies, and of the schemas that are nested in them.
 * @param {OpenApi} document
 */
function commandsIn({ paths, components: { schemas } }) {
  const operations = Object.values(paths).flatMap((methods) => Object.values(methods));
  const names = new Set(operations.flatMap((operation) => bodyName(operation?.requestBody) ?? []));
  for (const name of names) {
    const nested = Object.values(schemas[name]?.properties ?? {}).flatMap(
      (property) => schemaName(property) ?? [],
    );
    for (const other of nested) names.add(other);
  }
  return [...names].sort();
}

/** @param {[string, unknown][]} entries */
const literal = (entries) => JSON.stringify(Object.fromEntries(entries));

/**
 * The source of each file of `frontend/src/api/generated`, by its name.
 * @param {OpenApi} document
 */
export function frontendMetadata(document) {
  const { schemas } = document.components;
  const lists = resourcesIn(document.paths).sort((a, b) => (a.name < b.name ? -1 : 1));
  const resources = lists.map(({ name }) => name);
  const commands = commandsIn(document);
  const views = [...lists, { name: 'settings', view: 'SettingsView' }];

  /** @param {string} schema `RoomView` is exported as `Room`, if that name is free. */
  function alias(schema) {
    const short = schema.replace(/View$/, '');
    return short in schemas || BROWSER_TYPES.has(short) ? schema : short;
  }

  return {
    'types.ts': `import type { components } from './schema';

      type Schemas = components['schemas'];

      ${Object.keys(schemas)
        .sort()
        .map((schema) => `export type ${alias(schema)} = Schemas['${schema}'];`)
        .join('\n')}

      export interface Views {
        ${views.map(({ name, view }) => `'${name}': ${alias(view)};`).join('\n')}
      }

      export interface Commands {
        ${commands.map((name) => `${name}: ${alias(name)};`).join('\n')}
      }`,

    'view-fields.ts': `import type { ViewFields } from '../metadata';

      export const VIEW_FIELDS: ViewFields = ${literal(
        views.map(({ name, view }) => [
          name,
          fieldsOf(schemas[view], { isCommand: false, resources }),
        ]),
      )};`,

    'command-fields.ts': `import type { CommandFields } from '../metadata';

      export const COMMAND_FIELDS: CommandFields = ${literal(
        commands.map((name) => [name, fieldsOf(schemas[name], { isCommand: true, resources })]),
      )};`,

    'routes.ts': `import type { ResourceName, ResourceRoutes } from '../metadata';

      export const ROUTES: Record<ResourceName, ResourceRoutes> = ${literal(
        lists.map(({ name, routes }) => [name, routes]),
      )};`,
  };
}
