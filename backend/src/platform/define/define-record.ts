import type { Type } from '@nestjs/common';
import { storedFieldsOf } from '../records/fields/field.js';
import { storedValues, type Stored } from '../records/fields/index.js';
import { referencesOf } from '../records/fields/reference-fields.js';
import {
  resourceNameOf,
  type DomainEvent,
  type Numbered,
  type RecordType,
} from '../records/record-type.js';
import type { RecordColumns } from '../records/rows.js';
import type { TableName } from '../storage/database/tables.js';
import { pascalCase, type PascalCase } from './names.js';
import { sealingOf } from './sealed-fields.js';
import { statusAfter, type Workflow } from './workflow.js';

/** The row of a record that has a column for each of its fields. */
export type RowOf<Fields> = Stored<Fields> & RecordColumns;

/** The row of a record that declares `sealed` fields. */
export type SealedRowOf<Fields> = RowOf<Fields> & { erased: boolean };

/** The events of a plain record. Each holds the values that it sets. */
type PlainEvent<Name extends string, State, Transition extends string> =
  | { type: `${PascalCase<Name>}Created`; data: State }
  | { type: `${PascalCase<Name>}Corrected` | Transition; data: Partial<State> };

/** Any part of a `RecordType` can be given in place of the one that would be derived. */
type Overrides<State extends Numbered, Event extends DomainEvent> = Partial<
  Omit<RecordType<State, Event>, 'name' | 'table' | 'fields' | 'evolve' | 'deletion'>
> &
  Pick<RecordType<State, Event>, 'displayPrefix' | 'label'>;

interface Essentials<Fields, Table> {
  /** In the plural. The resource and the plural noun are named after it. */
  table: Table;
  /** The class that declares the record's fields. */
  fields: Type<Fields>;
  /** Gives it the events `…Deleted` and `…Restored`. */
  deletable?: boolean;
}

export interface DefinedRecord<
  State extends Numbered = Numbered,
  Event extends DomainEvent = DomainEvent,
  Fields extends object = object,
  Table extends TableName = TableName,
> extends RecordType<State, Event> {
  table: Table;
  fields: Type<Fields>;
  workflow?: Workflow;
  /** Its state is its fields, so the standard commands can create and correct it. */
  isPlain: boolean;
}

/** Declares a record with an `evolve` of its own, for a state that is more than its fields. */
export function defineRecord<
  State extends Numbered,
  Event extends DomainEvent,
  Fields extends object,
  Table extends TableName,
>(
  declaration: Essentials<Fields, Table> &
    Pick<RecordType<State, Event>, 'name' | 'evolve'> &
    NoInfer<Overrides<State, Event> & Pick<RecordType<State, Event>, 'events'>> & {
      workflow?: NoInfer<Workflow<State, Event['type']>>;
    },
): DefinedRecord<State, Event, Fields, Table>;

/** Declares a plain record: one that is created, corrected, and moved through its workflow. */
export function defineRecord<
  Name extends string,
  Fields extends object,
  Table extends TableName,
  Transition extends string = never,
>(
  declaration: Essentials<Fields, Table> & {
    name: Name;
    evolve?: undefined;
    /**
     * The fields that may hold text about a person, each with the value that an erasure leaves. They are
     * sealed under the record's own key, which its event `…Erased` ends.
     */
    sealed?: NoInfer<Partial<Fields>>;
    workflow?: Workflow<NoInfer<Fields & Numbered>, Transition>;
    /** Events that set read-only fields and leave the status as it is. None can be reverted. */
    otherEvents?: Transition[];
  } & NoInfer<Overrides<Fields & Numbered, PlainEvent<Name, Fields & Numbered, Transition>>>,
): DefinedRecord<Fields & Numbered, PlainEvent<Name, Fields & Numbered, Transition>, Fields, Table>;

export function defineRecord(
  declaration: Essentials<object, TableName> &
    Overrides<Numbered, DomainEvent> &
    Partial<Pick<DefinedRecord, 'evolve' | 'workflow'>> & {
      name: string;
      sealed?: object;
      otherEvents?: string[];
    },
): DefinedRecord {
  const {
    deletable,
    sealed,
    evolve: ownEvolve,
    nonRevertible = [],
    otherEvents = [],
    ...given
  } = declaration;
  const { name, table, fields, workflow } = given;
  const className = pascalCase(name);

  const transitionEvents = Object.values(workflow?.transitions ?? {}).map(({ event }) => event);
  const plainEvents = [
    `${className}Created`,
    `${className}Corrected`,
    ...transitionEvents,
    ...otherEvents,
  ];
  const evolve = ownEvolve ?? ((state, event) => ({ ...state, ...event.data }));
  const parent = referencesOf(fields).find(({ target }) => target.parent);

  for (const { name, target } of referencesOf(fields)) {
    if (target.copiedFrom && !storedFieldsOf(fields).get(target.copiedFrom)?.fixed) {
      throw new Error(`${name} would go stale, since ${target.copiedFrom} is not a fixed field`);
    }
  }

  const plain: DefinedRecord = {
    noun: { one: name.replaceAll('-', ' '), many: table.replaceAll('_', ' ') },
    events: Object.fromEntries(plainEvents.map((type) => [type, []])),
    evolve: workflow
      ? (state, event) => ({
          ...evolve(state, event),
          status: statusAfter(workflow, state, event.type),
        })
      : evolve,
    nonRevertible: [...nonRevertible, ...transitionEvents, ...otherEvents],
    parent: parent && { type: parent.target.type, field: parent.name },
    ...(deletable && {
      deletion: { deleted: `${className}Deleted`, restored: `${className}Restored` },
    }),
    row: (state) => storedValues(fields, state),
    resource: () => resourceNameOf(table),
    searchable: (state) => [given.label(state)],
    isPlain: !ownEvolve,
    ...given,
  };
  return sealed ? { ...plain, ...sealingOf(plain, sealed) } : plain;
}
