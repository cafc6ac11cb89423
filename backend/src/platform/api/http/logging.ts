import type { LoggerService } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import pg from 'pg';
import { pino, type Logger } from 'pino';
import { pinoHttp } from 'pino-http';
import type { Caller } from '../../auth/accounts.js';
import type { ServiceSettings } from '../../service-settings.js';

const MONITORING_PATHS = ['/api/health', '/api/metrics'];

/** The parts of an error that hold no personal data. PostgreSQL's messages may quote a row. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };

  const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line));
  const stack = frames?.map((frame) => frame.trim());
  if (error instanceof pg.DatabaseError) {
    const { code, table, column, constraint, routine } = error;
    return { type: 'DatabaseError', code, table, column, constraint, routine, stack };
  }

  const cause = error.cause === undefined ? undefined : describeError(error.cause);
  return { type: error.name, message: error.message, stack, cause };
}

/** JSON lines, on standard output unless the settings name another place. */
export function createLogger({ logLevel, logDestination }: ServiceSettings): Logger {
  // Pino's own destination would keep in memory every line that a full disk refuses.
  const destination = logDestination ?? process.stdout;
  return pino({ level: logLevel, timestamp: pino.stdTimeFunctions.isoTime }, destination);
}

function describeRequest(request: Request, response: Response, timing: { responseTime: number }) {
  return {
    method: request.method,
    route: (request.route as { path?: string } | undefined)?.path,
    status: response.statusCode,
    ms: timing.responseTime,
    user: (request.user as Caller | undefined)?.id,
  };
}

/** Logs one line for each API request, with the route's pattern, since a URL may hold a name. */
export function requestLogging(logger: Logger): RequestHandler {
  return pinoHttp<Request, Response>({
    logger,
    quietReqLogger: true,
    quietResLogger: true,
    autoLogging: {
      ignore: ({ url }) => !url.startsWith('/api/') || MONITORING_PATHS.includes(url),
    },
    customSuccessMessage: (_request, { writableEnded }) =>
      writableEnded ? 'request completed' : 'request aborted',
    customSuccessObject: describeRequest,
    customErrorObject: (request, response, _error, timing: { responseTime: number }) =>
      describeRequest(request, response, timing),
  });
}

/** Sends what NestJS and the services log through the same logger. */
export function nestLogger(logger: Logger): LoggerService {
  const at =
    (level: 'debug' | 'warn' | 'error') =>
    (subject: unknown): void => {
      if (typeof subject === 'string') logger[level](subject);
      else logger[level]({ error: describeError(subject) }, 'failure');
    };

  // At `log`, NestJS lists every module and route as it starts.
  return { log: at('debug'), warn: at('warn'), error: at('error'), fatal: at('error') };
}
