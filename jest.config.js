import { availableParallelism } from 'node:os';

const SWC_OPTIONS = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

/** @type {import('jest').Config} */
export default {
  roots: ['backend', 'common', 'frontend', 'infra'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: [
    // These need more servers, and have a command of their own.
    '/backend/test/(stack|faults)/',
    // This installs the product, and has a command of its own too.
    '/infra/package.test.ts',
  ],
  transform: { '\\.ts$': ['@swc/jest', SWC_OPTIONS] },
  extensionsToTreatAsEsm: ['.ts'],
  // Imports name the compiled `.js` file. libphonenumber-js has both `x.json.js` and `x.json`.
  moduleNameMapper: { '^(\\.{1,2}/.*)(?<!\\.json)\\.js$': '$1' },
  testEnvironment: './infra/tooling/jest-environment.js',
  testEnvironmentOptions: { customExportConditions: ['roomledger-source', 'node', 'node-addons'] },
  setupFiles: ['reflect-metadata'],
  testTimeout: 60_000,
  // The workers mostly wait for one PostgreSQL, which allows 100 connections.
  maxWorkers: Math.min(availableParallelism(), 4),
  // Node never frees the ES modules of a finished test file, which come to about 85 MB.
  workerIdleMemoryLimit: '800MB',
  // On a busy machine a worker needs more than the default 0.5 s to exit, and Jest reports a leak.
  workerGracefulExitTimeout: 10_000,
};
