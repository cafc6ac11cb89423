import { applyDecorators, Get, Post, type Type } from '@nestjs/common';
import {
  ApiBody,
  ApiCreatedResponse,
  ApiOkResponse,
  ApiOperation,
  ApiProduces,
} from '@nestjs/swagger';
import { Access } from '#platform/auth';
import { ResourceRoutes } from '#platform/define';

/* The portal's routes take a tenant's session and no other. */

export const PortalRoutes = () => ResourceRoutes('portal');

const forTenant = (summary: string) => applyDecorators(Access('tenant'), ApiOperation({ summary }));

export const TenantRead = (path: string, view: Type<object> | [Type<object>], summary: string) =>
  applyDecorators(Get(path), forTenant(summary), ApiOkResponse({ type: view }));

export const TenantFile = (path: string, summary: string) =>
  applyDecorators(
    Get(path),
    forTenant(summary),
    ApiProduces('application/octet-stream'),
    ApiOkResponse({ schema: { type: 'string', format: 'binary' } }),
  );

export const TenantWrite = (
  path: string,
  body: Type<object>,
  view: Type<object>,
  summary: string,
) =>
  applyDecorators(
    Post(path),
    forTenant(summary),
    ApiBody({ type: body }),
    ApiCreatedResponse({ type: view }),
  );
