import type { ReactNode } from 'react';
import { termName } from '../../../../common/terms';
import { deleteJson, getJson, postJson, putJson } from '../../api/data-provider';
import { COMMAND_FIELDS } from '../../api/generated/command-fields';
import { ROUTES } from '../../api/generated/routes';
import type { Taken } from '../../api/generated/types';
import type { ActionName, RecordOf, ResourceName } from '../../api/metadata';
import type { Values } from '../../api/own-changes';
import { ApiError } from '../../api/request';
import { formatList } from '../../ui/format';
import { pastTense } from '../commands/past-tense';
import { inputFieldsOf } from '../fields/generic-fields';
import { FieldInput } from '../form/FieldInput';
import { mayAccess } from '../registry/registry';

/** A command that is sent once for each ticked row of a list. */
export interface BulkAction<Row> {
  /** The button: 'Approve'. */
  label: string;
  /** What the result says of the rows: 'approved'. */
  done: string;
  /** Replaces the dialog's 'Approve 3 commissions?'. It is given '3 commissions'. */
  title?: (rows: string) => string;
  isDestructive?: boolean;
  /** What the action will do to these rows as a whole. */
  describe?: (rows: Row[]) => string;
  /** Why a row is left out. The action is not offered while that is so of every ticked row. */
  whyNot?: (row: Row) => string | undefined;
  /** What the action will do to one row. An `ApiError` leaves the row out, with its message. */
  preview?: (row: Row) => Promise<string | undefined> | string | undefined;
  /** Inputs whose values are sent for every row. */
  inputs?: ReactNode;
  send: (row: Row, values: Values, idempotencyKey: string) => Promise<object>;
}

/** One command for all the ticked rows together, which has a dialog of its own. */
export interface GroupAction<Row> extends Pick<
  BulkAction<Row>,
  'label' | 'isDestructive' | 'whyNot'
> {
  dialog: (rows: Row[]) => ReactNode;
}

type Overrides<Name extends ResourceName> = Partial<BulkAction<RecordOf<Name>>>;

interface RecordState {
  id: string;
  version?: number;
  status?: string;
  available_actions?: string[];
}

/** A record without a workflow lists no actions, so only the user's role can hold it back. */
function whyUnavailable(resource: ResourceName, action: string, row: RecordState) {
  if (row.available_actions?.includes(action) ?? mayAccess(resource, action)) return undefined;
  return row.status ? `It is ${termName(row.status).toLowerCase()}` : 'It cannot be changed';
}

/** A step of a workflow, for the rows whose `available_actions` have it. It asks for the step's fields. */
export function bulkTransition<Name extends ResourceName>(
  resource: Name,
  action: ActionName<Name>,
  overrides: Overrides<Name> = {},
): BulkAction<RecordOf<Name>> {
  const command = ROUTES[resource].actions[action];
  const takesVersion = command && 'version' in COMMAND_FIELDS[command];

  return {
    label: termName(action.replaceAll('-', '_')),
    done: pastTense(action),
    inputs: inputFieldsOf(command).map(([source, field]) => (
      <FieldInput key={source} source={source} field={field} />
    )),
    send: ({ id, version }: RecordState, values, key) =>
      postJson(`${resource}/${id}/${action}`, { ...values, ...(takesVersion && { version }) }, key),
    ...overrides,
    whyNot: (row) => overrides.whyNot?.(row) ?? whyUnavailable(resource, action, row),
  };
}

/** Gives one field the same value in every row, as Assign does. `inputs` replaces the field's input. */
export function bulkCorrection<Name extends ResourceName>(
  resource: Name,
  source: keyof RecordOf<Name> & string,
  overrides: Overrides<Name> & { label: string; done: string },
): BulkAction<RecordOf<Name>> {
  const field = new Map(inputFieldsOf(ROUTES[resource].edit)).get(source);
  if (!field) throw new Error(`No correction of ${resource} takes ${source}`);
  const missing = `${field.label} is required`;

  return {
    inputs: <FieldInput source={source} field={field} required />,
    send({ id, version }: RecordState, values, key) {
      // The server would take an empty input as a request to clear the field in every row.
      if ((values[source] ?? '') === '') throw new ApiError(missing, 400, { [source]: missing });
      return putJson(`${resource}/${id}`, { ...values, version }, key);
    },
    ...overrides,
    whyNot: (row) => overrides.whyNot?.(row) ?? whyUnavailable(resource, 'edit', row),
  };
}

/** What is deleted or restored with a record. */
export function describeTaken(taken: Taken[]): string | undefined {
  return taken.length > 0 ? `With ${formatList(taken.map(({ label }) => label))}` : undefined;
}

export function bulkDelete<Name extends ResourceName>(
  resource: Name,
  overrides: Overrides<Name> = {},
): BulkAction<RecordOf<Name>> {
  return {
    label: 'Delete',
    done: 'deleted',
    isDestructive: true,
    describe: () => 'An administrator can reverse each deletion.',
    preview: ({ id }: RecordState) =>
      getJson<Taken[]>(`${resource}/${id}/deletion-preview`).then(describeTaken),
    send: ({ id }: RecordState, _, key) => deleteJson(`${resource}/${id}`, key),
    ...overrides,
    whyNot: (row) => overrides.whyNot?.(row) ?? whyUnavailable(resource, 'delete', row),
  };
}
