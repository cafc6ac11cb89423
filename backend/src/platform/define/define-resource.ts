import type { Type } from '@nestjs/common';
import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { choiceFilter, idFilter } from '../api/listing/filters.js';
import { byColumn, byText, type Filter, type Sort } from '../api/listing/listing.js';
import type { Resource } from '../api/resources/resource.js';
import { ResourceController } from '../api/routes/resource-controller.js';
import type { Feature } from '../feature.js';
import { storedFieldsOf, VALUE_KINDS } from '../records/fields/field.js';
import { referencesOf } from '../records/fields/reference-fields.js';
import { resourceNameOf, type DomainEvent, type Numbered } from '../records/record-type.js';
import type { TableName } from '../storage/database/tables.js';
import { addActionRoutes, addPreviewRoute } from './action-routes.js';
import type { Action } from './action.js';
import { declareAvailableActions } from './available-actions.js';
import type { DefinedRecord } from './define-record.js';
import { named, pascalCase } from './names.js';
import {
  correctAction,
  createAction,
  deletionActions,
  transitionActions,
  type RecordRules,
} from './standard-actions.js';
import { resourcesByType } from './subject.js';
import { baseQueryFor, defaultView, type BaseQuery } from './view.js';
import { lockedDeletionRule } from './workflow.js';

type Identified = { id: string };

/** An `action`, or a command with a hand-written handler. */
type HandledCommand = Pick<Action, 'command' | 'handler'>;

/** Any part of a `Resource` can be given in place of the derived one. A `Feature`'s parts are added. */
interface Declaration<State extends Numbered, View extends Identified, DisplayIdField, Query>
  extends
    Feature,
    RecordRules<State>,
    Partial<Omit<Resource, 'type' | 'view' | 'displayIdField' | 'select' | 'actionsFrom'>> {
  /** By default the record's fields, with a link to each record that they refer to. */
  view?: Type<View>;
  /** By default the record type's name and `_number`. */
  displayIdField?: DisplayIdField;
  /** Adds what the view needs beyond the record's own fields and the summaries of its references. */
  select?(query: Query, today: Day, ids: string[]): ReturnType<Resource<View>['select']>;

  /** `POST /`. A plain record has the standard one by default. */
  create?: HandledCommand;
  /** `PUT /:id`, and reverting an edit. A plain record has the standard one by default. */
  correct?: Action;
  /** Adds the route `…/correct/preview` to the standard correction. */
  previewsCorrection?: true;
  /** A deletable record has the standard ones by default. `false` leaves it to go with its parent. */
  deletion?: ReturnType<typeof deletionActions> | false;
  /** `POST /:id/:action`, besides the transitions of its workflow. */
  actions?: Record<string, Action>;
  /** Starts the operation ids in the OpenAPI document. By default it is named after the record type. */
  controllerName?: `${string}Controller`;
}

export interface DefinedResource<View extends Identified = Identified>
  extends Resource<View>, Feature {
  /** By name: `create`, `correct`, `softDelete`, `restore`, the transitions and the other actions. */
  actions: Partial<Record<string, HandledCommand>>;
}

/** A masked field is left out, since an order would give its hidden part away. */
function defaultSorts({ fields }: DefinedRecord): Record<string, Sort> {
  return Object.fromEntries(
    [...storedFieldsOf(fields)]
      .filter(([, { kind, masked }]) => !masked && VALUE_KINDS.some((one) => one === kind))
      .map(([name, { kind }]) => [name, kind === 'text' ? byText(name) : byColumn(name)]),
  );
}

/** Every list can be filtered by its references, and by a stored status. */
function withStandardFilters({ fields }: DefinedRecord, given: Record<string, Filter> = {}) {
  const filters = { ...given };
  for (const { name } of referencesOf(fields)) filters[name] ??= idFilter(name);

  const statuses = storedFieldsOf(fields).get('status')?.choices;
  if (statuses) filters.status ??= choiceFilter('status', statuses);
  return filters;
}

/** A record with the default view is also found by its links, unless some role may not see those. */
function linksMatching({ fields }: DefinedRecord): Resource['alsoMatches'] {
  return (pattern) =>
    referencesOf(fields)
      .filter(({ target }) => !target.type.restricted)
      .map(
        ({ name, target }) => sql`${sql.ref(name)} in (
        select id from ${sql.table(target.type.table)} where search like ${pattern})`,
      );
}

/** Declares how the API serves a record type: its view, its list, and its commands with their routes. */
export function defineResource<
  State extends Numbered,
  Fields extends object,
  Table extends TableName,
  View extends Identified = Identified,
  DisplayIdField extends string = never,
>(
  type: DefinedRecord<State, DomainEvent, Fields, Table>,
  declaration?: Declaration<
    NoInfer<State>,
    View,
    DisplayIdField,
    NoInfer<BaseQuery<Table, Fields, View, DisplayIdField>>
  >,
): DefinedResource<View>;

export function defineResource(
  type: DefinedRecord,
  declaration: Declaration<Numbered, Identified, string, BaseQueryOfAny> = {},
): DefinedResource {
  const {
    name = resourceNameOf(type.table),
    displayIdField = `${type.name.replaceAll('-', '_')}_number`,
    view = defaultView(type, displayIdField),
    derive,
    validate,
    cascade,
    changePermission,
    create = type.isPlain ? createAction(type, { derive, validate, changePermission }) : undefined,
    previewsCorrection: preview,
    correct = type.isPlain
      ? { ...correctAction(type, { derive, validate, cascade, changePermission }), preview }
      : undefined,
    deletion = type.deletion && deletionActions(type, { permission: changePermission }),
    controllerName = `${pascalCase(type.name)}Controller`,
    ...given
  } = declaration;

  const routed = { ...transitionActions(type), ...given.actions };
  const standard = { create, correct, ...deletion };
  const actions = { ...standard, ...routed };
  const baseQuery = baseQueryFor(type, view, displayIdField);
  const fixed = [...storedFieldsOf(type.fields)].filter(([, field]) => field.fixed);

  const resource: Resource = {
    sorts: defaultSorts(type),
    fixedFields: fixed.map(([field]) => field),
    alsoMatches: declaration.view ? undefined : linksMatching(type),
    ...given,
    name,
    type,
    view,
    displayIdField,
    filters: withStandardFilters(type, given.filters),
    select(db, ids, today) {
      const query = baseQuery(db, ids).$castTo<Identified>();
      return declaration.select?.(query, today, ids) ?? query;
    },
    actionsFrom: type.workflow && declareAvailableActions(type.workflow, view, actions),
  };
  resourcesByType.set(type.name, resource);

  class Routes extends ResourceController(resource, {
    create: create?.command,
    correct: correct?.command,
    softDelete: standard.softDelete?.command,
    restore: standard.restore?.command,
  }) {}
  addActionRoutes(Routes, resource, routed);
  if (correct) addPreviewRoute(Routes, resource, 'correct', correct);
  if (deletion) addPreviewRoute(Routes, resource, 'delete', deletion.softDelete);

  const lockRules = type.workflow ? [lockedDeletionRule(type, type.workflow)] : [];
  const handlers = Object.values(actions).flatMap((one) => one?.handler ?? []);
  return {
    ...resource,
    actions,
    // A type that several resources serve is registered once, by its module.
    records: type.nouns ? [] : [type],
    deletionRules: [...lockRules, ...(given.deletionRules ?? [])],
    // The given controllers come first, so that a fixed path is not taken for an id.
    controllers: [...(given.controllers ?? []), named(controllerName, Routes)],
    providers: [...(given.providers ?? []), ...handlers],
  };
}

type BaseQueryOfAny = BaseQuery<TableName, object, Identified, string>;

/** The command behind one of a resource's actions, for a caller of the `Dispatcher`. */
export function commandOf(resource: DefinedResource, name: string): Type<object> {
  const found = resource.actions[name];
  if (!found) throw new Error(`${resource.name} has no action ${name}`);
  return found.command;
}
