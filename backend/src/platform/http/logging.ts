import type { LoggerService } from '@nestjs/common';
import type { RequestHandler, Response } from 'express';
import pg from 'pg';
import { pino, type Logger } from 'pino';
import type { Caller } from '../auth/accounts.js';
import type { ServiceSettings } from '../service-settings.js';

const MONITORING = ['/api/health', '/api/metrics'];

/** Only the parts of an error that hold no values. PostgreSQL's messages may quote a row. */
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

function endingOf(response: Response): string {
  if (response.statusCode >= 500) return 'request errored';
  return response.writableEnded ? 'request completed' : 'request aborted';
}

/** One line for each API request. It has the route's pattern: a URL may hold a searched-for name. */
export function requestLogging(logger: Logger): RequestHandler {
  let requests = 0;

  return (request, response, next) => {
    const { url, method } = request;
    if (!url.startsWith('/api/') || MONITORING.includes(url)) return next();

    const [reqId, start] = [++requests, Date.now()];
    response.on('close', () => {
      const line = {
        reqId,
        method,
        route: (request.route as { path?: string } | undefined)?.path,
        status: response.statusCode,
        ms: Date.now() - start,
        user: (request.user as Caller | undefined)?.id,
      };
      logger.info(line, endingOf(response));
    });
    next();
  };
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
