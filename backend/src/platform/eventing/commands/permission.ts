import { SetMetadata } from '@nestjs/common';
import type { Permission } from '#common/permissions';

const PERMISSION = Symbol('permission');

/** Declares who may send a command, whether it comes from a route, an import or the command line. */
export function Requires(permission: Permission): ClassDecorator {
  return SetMetadata(PERMISSION, permission);
}

export function permissionFor(command: { name: string }): Permission {
  const permission = Reflect.getMetadata(PERMISSION, command) as Permission | undefined;
  if (!permission) throw new Error(`${command.name} does not say which permission it requires`);
  return permission;
}
