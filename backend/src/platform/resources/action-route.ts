import { applyDecorators, HttpCode, Post, type Type } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import { CommandPreview } from '../commands/command-preview.js';
import { IdInPath } from './resource-controller.js';
import { Accepts } from './submission.js';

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
