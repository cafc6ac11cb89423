import { Injectable, type Type } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { roleAllows } from '#common/permissions';
import { permissionFor } from './permission.js';
import { Forbidden } from '../../errors.js';
import { parseInput } from '../../records/fields/parse.js';
import { dropClosedValues } from '../../records/fields/restricted.js';
import { setContext, type CommandContext } from './command-context.js';
import type { CommandResult } from './command-result.js';

/** A command about one existing record. Its id comes from the path, never from the body. */
export interface Targeted {
  id: string;
}

/** Authorises and validates every command, whether it comes from a route, an import or the demo. */
@Injectable()
export class Dispatcher {
  constructor(private readonly bus: CommandBus) {}

  async dispatch(
    type: Type<object>,
    input: unknown,
    context: CommandContext,
    /** Parts of the command that never come from the input, such as its target or a file. */
    supplied?: object,
  ): Promise<CommandResult> {
    const permission = permissionFor(type);
    if (context.actor && !roleAllows(context.actor.role, permission)) throw new Forbidden();

    const command = Object.assign(parseInput(type, input), supplied);
    if (context.actor) dropClosedValues(context.actor.role, type, command);
    setContext(command, context);
    return this.bus.execute<object, CommandResult>(command);
  }
}
