import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const ROOT = join(import.meta.dirname, '..', '..');

/** @param {string[]} parts */
export function inProject(...parts) {
  return join(ROOT, ...parts);
}

/** An installed package has no sources: it comes built. */
export function isCheckout() {
  return existsSync(inProject('tsconfig.build.json'));
}

/**
 * Imports what a source file was compiled to.
 * @param {string} path such as `infra/cli/main.js`
 */
export function importBuilt(path) {
  return import(pathToFileURL(inProject('dist', path)).href);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
