import { applyDecorators, Get, HttpCode, Post, type Type } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { Permission } from '#common/permissions';
import { Access } from '../../auth/access.js';
import { CommandPreview } from '../../eventing/commands/command-preview.js';
import { IdInPath } from './resource-controller.js';
import { Accepts } from '../resources/submission.js';

/** `POST :id/action`, for a command about one record. 201 says that the answer is a new record. */
export function ActionRoute(
  action: string,
  command: Type<object>,
  view: Type<object> | [Type<object>],
  status: 200 | 201 = 200,
): MethodDecorator {
  return applyDecorators(
    Post(`:id/${action}`),
    IdInPath(),
    HttpCode(status),
    Accepts(command),
    ApiResponse({ status, type: view }),
  );
}

/** `POST :id/action/preview`, for a method that returns `RecordsApi.preview`. */
export function PreviewRoute(action: string, command: Type<object>): MethodDecorator {
  return applyDecorators(
    ActionRoute(`${action}/preview`, command, CommandPreview),
    ApiOperation({ summary: `What ${command.name} would say and move` }),
  );
}

/** A `GET` that answers with JSON. In a path such as `:id/statement`, the id is a record's. */
export function ReadRoute(
  path: string,
  view: Type<object> | [Type<object>],
  summary: string,
  permission: Permission = 'read',
): MethodDecorator {
  return applyDecorators(
    Get(path),
    Access(permission),
    ...(path.startsWith(':id/') ? [IdInPath()] : []),
    ApiOperation({ summary }),
    ApiOkResponse({ type: view }),
  );
}
