import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { ErrorBody } from './error-filter.js';
import { DOCS_PATH } from './security-headers.js';

const DESCRIPTION = [
  'Lists speak ra-data-simple-rest. Days are `YYYY-MM-DD` in Singapore, and money is in dollars.',
  'In a PUT an absent key is unchanged, `null` clears, and read-only keys are ignored.',
  'The answer to a write may carry `warnings`, a list of sentences.',
].join(' ');

/** A property whose options are unknown when its class is declared has a function as `x-enum`. */
function resolveLateEnums({ components }: OpenAPIObject): void {
  const schemas = Object.values(components?.schemas ?? {});
  const properties = schemas.flatMap((schema): { 'x-enum'?: () => string[]; enum?: unknown }[] =>
    'properties' in schema ? Object.values<object>(schema.properties ?? {}) : [],
  );
  for (const property of properties.filter((one) => one['x-enum'])) {
    property.enum = property['x-enum']?.();
    delete property['x-enum'];
  }
}

export function describeApi(app: INestApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setTitle('Roomledger')
    .setDescription(DESCRIPTION)
    .setVersion('1')
    .addBearerAuth()
    .addGlobalResponse({ status: 'default', description: 'A refusal', type: ErrorBody })
    .build();

  const document = SwaggerModule.createDocument(app, outline, { extraModels: [ErrorBody] });
  resolveLateEnums(document);
  return document;
}

export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup(DOCS_PATH, app, () => describeApi(app), {
    jsonDocumentUrl: '/api/openapi.json',
    raw: ['json'],
    customSiteTitle: 'Roomledger API',
    swaggerOptions: { validatorUrl: null },
  });
}
