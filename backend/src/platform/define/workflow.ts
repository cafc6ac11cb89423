import type { UnitOfWork } from '../eventing/commands/unit-of-work.js';
import type { Permission } from '#common/permissions';
import { Conflict } from '../errors.js';
import { isDeletedByItself, type DeletionRule } from '../eventing/deletion/deletion-rule.js';
import { displayIdOf } from '../records/fold.js';
import type { LoadedRecord, Numbered, RecordType } from '../records/record-type.js';
import { kebabCase } from './names.js';

type StatusOf<State> = State extends { status: infer Status } ? Status : string;

export interface Transition<State extends Numbered = Numbered, Event extends string = string> {
  from: readonly StatusOf<State>[];
  to: StatusOf<State>;
  /** The type of the event that it records, which never changes. */
  event: Event;
  /** The record's fields that its request takes, read-only ones included. */
  input?: { [Name in keyof State]?: 'required' | 'optional' };
  /** The fields that it empties. */
  clears?: readonly (keyof State)[];
  /** `write` unless stated. */
  permission?: Permission;
  /** It has no route. Another decision records its event. */
  internal?: boolean;
  /** Does what else the transition involves, and returns further values for its event. */
  decide?(
    work: UnitOfWork,
    record: LoadedRecord<State>,
    input: Partial<State>,
  ): Partial<State> | Promise<Partial<State>>;
}

/**
 * The statuses of a record, and the ways between them. The status follows from the types of the
 * record's events. A `@Status` field stores and shows it; without one, the view has to select it.
 */
export interface Workflow<State extends Numbered = Numbered, Event extends string = string> {
  initial: StatusOf<State>;
  /** Each is served as `POST /:resource/:id/:transition`. */
  transitions: Record<string, Transition<State, Event>>;
  /** The statuses in which the record can be neither corrected nor deleted. */
  lockedIn?: readonly StatusOf<State>[];
  /** The message for a command that the status does not allow. */
  refusal?(record: LoadedRecord<State>): string;
}

const statusOf = ({ state }: LoadedRecord) => String(Reflect.get(state, 'status'));

function refusal(workflow: Workflow, record: LoadedRecord, verb: string): Conflict {
  const status = statusOf(record).replaceAll('_', ' ');
  const usual = `Cannot ${verb} ${displayIdOf(record)}: it is ${status}`;
  return new Conflict(workflow.refusal?.(record) ?? usual);
}

export function checkNotLocked(workflow: Workflow | undefined, record: LoadedRecord, verb: string) {
  if (workflow?.lockedIn?.includes(statusOf(record))) throw refusal(workflow, record, verb);
}

/** A locked record cannot be deleted by itself, but still goes with its parent. */
export function lockedDeletionRule(type: RecordType, workflow: Workflow): DeletionRule {
  return {
    type,
    onDelete(_, record) {
      if (isDeletedByItself(record)) checkNotLocked(workflow, record, 'delete');
      return Promise.resolve();
    },
  };
}

export function checkTransition(
  workflow: Workflow | undefined,
  record: LoadedRecord,
  name: string,
) {
  if (!workflow || workflow.transitions[name]?.from.includes(statusOf(record))) return;
  throw refusal(workflow, record, kebabCase(name).replaceAll('-', ' '));
}

/** The status after an event. Only the event of a transition changes it. */
export function statusAfter(workflow: Workflow, state: object, eventType: string): unknown {
  const transition = Object.values(workflow.transitions).find(({ event }) => event === eventType);
  return transition?.to ?? Reflect.get(state, 'status') ?? workflow.initial;
}
