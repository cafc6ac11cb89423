import { applyDecorators, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import { IdInPath, type Resource } from '#platform/api';
import { Access } from '#platform/auth';

/** Serves a PDF of one record, from a controller that has no path of its own. */
export const PdfRoute = (resource: Resource, path: string, summary: string) =>
  applyDecorators(
    Get(`${resource.name}/:id/${path}`),
    Access('read'),
    IdInPath(),
    ApiTags(resource.name),
    ApiOperation({ summary }),
    ApiProduces('application/pdf'),
    ApiOkResponse({ schema: { type: 'string', format: 'binary' } }),
  );
