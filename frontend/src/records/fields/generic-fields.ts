import { COMMAND_FIELDS } from '../../api/generated/command-fields';
import { ROUTES } from '../../api/generated/routes';
import { VIEW_FIELDS } from '../../api/generated/view-fields';
import type { CommandName, FieldInfo, ResourceName } from '../../api/metadata';
import type { Values } from '../../api/own-changes';

const NOT_SHOWN: FieldInfo['kind'][] = ['object', 'list', 'secret'];

/** The fields of a command that the generic dialogs have an input for. */
export function inputFieldsOf(command: CommandName | undefined): [string, FieldInfo][] {
  const fields: Record<string, FieldInfo> = command ? COMMAND_FIELDS[command] : {};
  return Object.entries(fields).filter(
    ([source, { kind, reference }]) =>
      source !== 'version' && !NOT_SHOWN.includes(kind) && (kind !== 'reference' || reference),
  );
}

/** The fields that the generic list and detail page show: those that any command takes. */
export function shownFieldsOf(resource: ResourceName): [string, FieldInfo][] {
  const { create, edit, actions } = ROUTES[resource];
  const entered = new Map([create, edit, ...Object.values(actions)].flatMap(inputFieldsOf));
  return [...entered].filter(([source]) => source in VIEW_FIELDS[resource]);
}

export const fieldValue = (record: Values, source: string) => record[source];
