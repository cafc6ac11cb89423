import { createParamDecorator } from '@nestjs/common';
import type { Request } from 'express';
import { CallerLeft } from '../../errors.js';

/** Aborts when the client disconnects early. Use it only for work that stores nothing. */
export function abortSignalOf({ res: response }: Request): AbortSignal {
  const controller = new AbortController();
  const abortIfUnanswered = () => {
    if (!response?.writableFinished) controller.abort(new CallerLeft());
  };

  if (response?.closed) abortIfUnanswered();
  else response?.once('close', abortIfUnanswered);
  return controller.signal;
}

export const RequestSignal = createParamDecorator((_: unknown, context) =>
  abortSignalOf(context.switchToHttp().getRequest<Request>()),
);
