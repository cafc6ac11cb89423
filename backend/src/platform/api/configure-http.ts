import type { NestExpressApplication } from '@nestjs/platform-express';
import type { Logger } from 'pino';
import type { ServiceSettings } from '../service-settings.js';
import { Spool } from './uploads/spool.js';
import { frontend } from './http/frontend.js';
import { jsonBody } from './http/json-body.js';
import { requestLogging } from './http/logging.js';
import { serveOpenApi } from './http/openapi.js';
import { securityHeaders } from './http/security-headers.js';

export const API_PREFIX = 'api';

export async function configureHttp(
  app: NestExpressApplication,
  settings: ServiceSettings,
  logger: Logger,
): Promise<void> {
  app.disable('etag');
  app.set('trust proxy', settings.trustProxy ?? false);
  app.set(Spool.name, app.get(Spool));
  app.setGlobalPrefix(API_PREFIX);

  app.use(requestLogging(logger), securityHeaders);
  if (settings.metricsToken) {
    const { metrics } = await import('../monitoring/metrics.js');
    app.use(metrics(app, settings.metricsToken));
  }
  if (settings.frontendDir) app.use(await frontend(settings.frontendDir));
  app.use(jsonBody);
  serveOpenApi(app);
}
