import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { RequestHandler } from 'express';
import helmet from 'helmet';

export const DOCS_PATH = '/api/docs';

const nonces = new WeakMap<ServerResponse, string>();

/** The CSP nonce that lets this response's page add style elements. */
export function nonceOf(response: ServerResponse): string {
  const nonce = nonces.get(response) ?? randomBytes(16).toString('base64');
  nonces.set(response, nonce);
  return nonce;
}

type Source = string | ((request: IncomingMessage, response: ServerResponse) => string);

function headersAllowingStyles(...sources: Source[]) {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: ["'self'"],
        styleSrc: ["'self'", ...sources],
        imgSrc: ["'self'", 'data:', 'blob:'],
        fontSrc: ["'self'"],
        connectSrc: ["'self'"],
        // For the preview of a PDF. Nothing but a stored file lets itself be framed.
        frameSrc: ["'self'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: 'deny' },
  });
}

const forPages = headersAllowingStyles((_request, response) => `'nonce-${nonceOf(response)}'`);
/** Swagger UI styles itself inline. Its scripts get no such allowance. */
const forDocs = headersAllowingStyles("'unsafe-inline'");

/** An API response is never a page, so it needs no nonce. */
const forApi = headersAllowingStyles();

export const securityHeaders: RequestHandler = (request, response, next) => {
  const { path } = request;
  if (!path.startsWith('/api/')) return forPages(request, response, next);

  response.setHeader('Cache-Control', 'no-store');
  (path.startsWith(DOCS_PATH) ? forDocs : forApi)(request, response, next);
};
