import { availableParallelism } from 'node:os';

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
  testTimeout: 60_000,
  // The workers mostly wait for one PostgreSQL, which allows 100 connections.
  maxWorkers: Math.min(availableParallelism(), 4),
  testRunner: './backend/test/jest/runner.js',
  transform: {},
};
