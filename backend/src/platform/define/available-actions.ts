import type { Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { roleAllows } from '#common/permissions';
import type { Resource } from '../api/resources/resource.js';
import { permissionFor } from '../eventing/commands/permission.js';
import type { Action } from './action.js';
import { kebabCase } from './names.js';
import type { Workflow } from './workflow.js';

/** Adds `available_actions` to a view's schema, and returns the function that computes it. */
export function declareAvailableActions(
  { initial, transitions, lockedIn = [] }: Workflow,
  view: Type<object>,
  actions: Partial<Record<string, Pick<Action, 'command' | 'path'>>>,
): Resource['actionsFrom'] {
  const statuses = [initial, ...Object.values(transitions).map(({ to }) => to)];
  const unlocked = statuses.filter((status) => !lockedIn.includes(status));

  function offer(name: string, from: readonly unknown[], shownAs = kebabCase(name)) {
    const { command, path = shownAs } = actions[name] ?? {};
    return command ? [{ path, from, permission: permissionFor(command) }] : [];
  }
  const offered = [
    ...Object.entries(transitions).flatMap(([name, { from }]) => offer(name, from)),
    ...offer('correct', unlocked, 'edit'),
    ...offer('softDelete', unlocked, 'delete'),
  ];

  ApiProperty({
    enum: offered.map(({ path }) => path),
    isArray: true,
    description: "What its status and the caller's role allow: transitions, `edit` and `delete`",
  })(view.prototype as object, 'available_actions');

  return (status, role) =>
    offered
      .filter(({ from }) => from.includes(status))
      .filter(({ permission }) => !role || roleAllows(role, permission))
      .map(({ path }) => path);
}
