import { applyDecorators, createParamDecorator, type Type } from '@nestjs/common';
import { ApiBody, ApiHeader, ApiOperation } from '@nestjs/swagger';
import type { Request } from 'express';
import { Access } from '../../auth/access.js';
import { permissionFor } from '../../eventing/commands/permission.js';
import { callerOf, requestOf, tenantOf } from '../../auth/guards.js';
import type { CommandContext } from '../../eventing/commands/command-context.js';
import { InvalidInput, UnsupportedType } from '../../errors.js';
import { fieldsOf } from '../../records/fields/field.js';
import { abortSignalOf } from '../http/abort-signal.js';

const MAX_KEY_LENGTH = 255;

/** What a write request holds. */
export interface Submission {
  body: unknown;
  /** The UUID or display id in the path. */
  key?: string;
  context: CommandContext;
  /** Parts of the command that are not fields of the body, such as a file. */
  supplied?: object;
}

function senderOf(request: Request): CommandContext {
  const tenant = tenantOf(request);
  if (tenant) return { actor: null, tenantId: tenant.id };

  const { id, role } = callerOf(request);
  return { actor: { id, role } };
}

export function contextOfRequest(request: Request): CommandContext {
  const key = request.header('Idempotency-Key');
  const context = { ...senderOf(request), signal: abortSignalOf(request) };
  if (key === undefined) return context;

  if (key === '' || key.length > MAX_KEY_LENGTH) {
    const message = `Idempotency-Key must have 1 to ${MAX_KEY_LENGTH} characters`;
    throw new InvalidInput({ 'Idempotency-Key': message });
  }
  return { ...context, idempotency: { key, route: `${request.method} ${request.path}` } };
}

function bodyOf(request: Request): unknown {
  if (request.body !== undefined) return request.body;

  const hasBody =
    Number(request.header('Content-Length')) > 0 || request.header('Transfer-Encoding');
  if (hasBody) throw new UnsupportedType('The body must be sent as application/json');
  return {};
}

export const Submitted = createParamDecorator((_: unknown, execution): Submission => {
  const request = requestOf(execution);
  const { id } = request.params;

  return {
    body: bodyOf(request),
    key: typeof id === 'string' ? id : undefined,
    context: contextOfRequest(request),
  };
});

/** Gives a write route its command's access rule, and documents the command as its body. */
export function Accepts(command: Type<object>): MethodDecorator {
  return applyDecorators(
    Access(permissionFor(command)),
    ApiOperation({ summary: command.name }),
    ApiHeader({
      name: 'Idempotency-Key',
      required: false,
      description: 'The same key and body return the first result and write nothing',
    }),
    ...(fieldsOf(command).size > 0 ? [ApiBody({ type: command })] : []),
  );
}
