import { readFile } from 'node:fs/promises';
import path from 'node:path';
import compression from 'compression';
import express, { type Router } from 'express';
import { LISTING_PATH } from '#common/listing';
import { PORTAL_ROOT } from '#common/portal';
import { SIGNING_ROOT } from '#common/signing';
import { nonceOf } from './security-headers.js';

const API_PATH = /^\/api(\/|$)/i;

/** These are in the operator's name, also in the preview that a messenger shows of a link. */
const OPERATOR_PAGES = {
  [PORTAL_ROOT]: 'Tenant Portal',
  [SIGNING_ROOT]: 'Read and Sign',
  [LISTING_PATH]: 'Rooms',
};

const titleFor = (path: string) =>
  Object.entries(OPERATOR_PAGES).find(([root]) => `${path}/`.startsWith(`${root}/`))?.[1];

const withoutProductName = (page: string, title: string) =>
  page
    .replace('<title>Roomledger', `<title>${title}`)
    .replace(/<meta name="description".*?>/, '')
    .replace('/favicon.svg', 'data:,');

/** Serves the built frontend: its files, and its one page for every other path outside the API. */
export async function frontend(folder: string): Promise<Router> {
  const page = await readFile(path.join(folder, 'index.html'), 'utf8');
  const router = express.Router();

  router.use((request, _response, next) =>
    next(API_PATH.test(request.path) ? 'router' : undefined),
  );
  router.use(compression());

  // These files have their content's hash in their names.
  const assets = express.static(path.join(folder, 'assets'), { immutable: true, maxAge: '1y' });
  router.use('/assets', assets, (_request, response) => void response.sendStatus(404));
  router.use(express.static(folder, { index: false }));

  router.use((request, response, next) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return next();

    response.setHeader('Cache-Control', 'no-store');
    const title = titleFor(request.path);
    const html = title ? withoutProductName(page, title) : page;
    response.type('html').send(html.replaceAll('__CSP_NONCE__', nonceOf(response)));
  });
  return router;
}
