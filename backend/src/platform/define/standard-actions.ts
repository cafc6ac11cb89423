import type { Type } from '@nestjs/common';
import type { Permission } from '#common/permissions';
import type { Targeted } from '../eventing/commands/dispatcher.js';
import { Requires } from '../eventing/commands/permission.js';
import type { UnitOfWork } from '../eventing/commands/unit-of-work.js';
import { Deletions } from '../eventing/deletion/deletions.js';
import { declareField, storedFieldsOf } from '../records/fields/field.js';
import { changedValues, PartialFields, givenValues, Version } from '../records/fields/index.js';
import { referencesOf } from '../records/fields/reference-fields.js';
import type { LoadedRecord, Numbered } from '../records/record-type.js';
import { action, type Action } from './action.js';
import type { DefinedRecord } from './define-record.js';
import { named, pascalCase } from './names.js';
import { checkNotLocked, checkTransition, type Transition, type Workflow } from './workflow.js';

/* The commands that follow from a record's declaration, each with its decision. */

/** The base of a command about one record. */
@Requires('write')
export class RecordCommand implements Targeted {
  id!: string;
}

interface Versioned extends Targeted {
  version?: number | null;
}

function withVersion<Fields extends object>(fields: Type<Fields>) {
  @Requires('write')
  class WithVersion extends (fields as Type<object>) {
    @Version() version?: number | null;
  }
  return WithVersion as Type<Fields & Versioned>;
}

/** The base of a correction: the record's id and version, and any of the fields that can change. */
export const CorrectionOf = <Fields extends object>(fields: Type<Fields>) =>
  withVersion(PartialFields(fields));

/** A command that adds only a name to its base. Events store the name, so it never changes. */
export function commandClass<Fields extends object>(
  name: string,
  base: Type<Fields>,
  permission: Permission = 'write',
) {
  @Requires(permission)
  class Command extends (base as Type<object>) {}
  return named(name, Command) as Type<Fields>;
}

/** Throws to refuse a record's new state. `before` is absent for a new record. */
export type Validate<State extends Numbered> = (
  work: UnitOfWork,
  record: LoadedRecord<State>,
  before?: State,
) => void | Promise<void>;

/** Values that follow from those given. `before` is absent for a new record. */
export type Derive<State extends Numbered> = (
  work: UnitOfWork,
  given: Partial<State>,
  before?: LoadedRecord<State>,
) => Partial<State> | Promise<Partial<State>>;

/** What the standard `create` and `correct` do besides storing the given values. */
/** Records what a correction changes in other records, in the same commit. */
export type Cascade<State extends Numbered> = (
  work: UnitOfWork,
  record: LoadedRecord<State>,
  before: State,
) => Promise<void>;

export interface RecordRules<State extends Numbered> {
  derive?: Derive<State>;
  /** The rules across fields or records. */
  validate?: Validate<State>;
  cascade?: Cascade<State>;
  /** Who may create, correct and delete. `write` unless stated. */
  changePermission?: Permission;
}

async function copiedReferences(work: UnitOfWork, fields: Type<object>, command: object) {
  const copied: Record<string, unknown> = {};
  for (const { name, target } of referencesOf(fields)) {
    const sourceId: unknown = target.copiedFrom && Reflect.get(command, target.copiedFrom);
    const source = typeof sourceId === 'string' ? await work.findAny(sourceId) : undefined;
    if (source) copied[name] = Reflect.get(source.state, name);
  }
  return copied;
}

export function createAction(
  type: DefinedRecord<Numbered, { type: string; data: Numbered }>,
  { derive, validate, changePermission }: RecordRules<Numbered>,
): Action {
  const name = pascalCase(type.name);

  return action(
    commandClass(`Create${name}`, type.fields, changePermission),
    async (work, command) => {
      const copied = await copiedReferences(work, type.fields, command);
      const given = { ...givenValues(type.fields, command), ...copied };
      const data = { ...given, ...(await derive?.(work, given)) };
      const record = await work.create(type, { type: `${name}Created`, data });
      await validate?.(work, record);
      return record.id;
    },
  );
}

export function correctAction(
  type: DefinedRecord,
  { derive, validate, cascade, changePermission }: RecordRules<Numbered>,
): Action {
  const name = pascalCase(type.name);

  return action(
    commandClass(`Correct${name}`, CorrectionOf(type.fields), changePermission),
    async (work, command) => {
      const before = await work.load(type, command);
      const changed = changedValues(type.fields, before.state, command);
      if (!changed) return before.id;

      checkNotLocked(type.workflow, before, 'edit');
      const data = { ...changed, ...(await derive?.(work, changed, before)) };
      const record = work.record(type, before.id, [{ type: `${name}Corrected`, data }]);
      await validate?.(work, record, before.state);
      await cascade?.(work, record, before.state);
      return record.id;
    },
  );
}

interface DeletionOptions {
  /** Ends the commands' names. By default it is the record type's. */
  name?: string;
  /** Gives the deletion a route that previews it. */
  preview?: boolean;
  /** Who may delete. `write` unless stated. Restoring always requires `administer`. */
  permission?: Permission;
}

export function deletionActions(
  type: DefinedRecord,
  { name = pascalCase(type.name), preview, permission }: DeletionOptions = {},
) {
  const softDelete = action(
    commandClass(`SoftDelete${name}`, RecordCommand, permission),
    async (work, { id }, deletions) => {
      await deletions.delete(work, type, id);
      return id;
    },
    { inject: [Deletions], preview },
  );
  const restore = action(
    commandClass(`Restore${name}`, RecordCommand, 'administer'),
    async (work, { id }, deletions) => {
      await deletions.restore(work, type, id);
      return id;
    },
    { inject: [Deletions] },
  );
  return { softDelete, restore };
}

function inputOf(type: DefinedRecord, { input = {} }: Transition): Type<object> {
  class Input {}
  for (const [name, field] of storedFieldsOf(type.fields)) {
    if (!(name in input)) continue;

    const required = Reflect.get(input, name) === 'required';
    const options = { required, omittable: !required, readOnly: false, default: undefined };
    declareField({ ...field, ...options })(Input.prototype, name);
  }
  return Input;
}

function transitionAction(type: DefinedRecord, workflow: Workflow, name: string, step: Transition) {
  const input = inputOf(type, step);
  const commandName = pascalCase(`${name}-${type.name}`);

  return action(
    commandClass(commandName, withVersion(input), step.permission),
    async (work, command) => {
      const record = await work.load(type, command);
      checkTransition(workflow, record, name);

      const given = givenValues(input, command);
      const filled = (step.clears ?? []).filter((field) => record.state[field] != null);
      const cleared = Object.fromEntries(filled.map((field) => [field, null]));
      const data = { ...cleared, ...given, ...(await step.decide?.(work, record, given)) };
      return work.record(type, record.id, [{ type: step.event, data }]).id;
    },
  );
}

/** An action for each transition that has a route. */
export function transitionActions(type: DefinedRecord): Record<string, Action> {
  const { workflow } = type;
  if (!workflow) return {};

  return Object.fromEntries(
    Object.entries(workflow.transitions)
      .filter(([, transition]) => !transition.internal)
      .map(([name, transition]) => [name, transitionAction(type, workflow, name, transition)]),
  );
}
