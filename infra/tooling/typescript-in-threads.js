// Jest compiles only the modules that it loads itself. Worker threads inherit Node's `--import`
// flag, so preloading this file lets the product's worker pool load TypeScript too.
import { isMainThread } from 'node:worker_threads';

if (!isMainThread) await import('@swc-node/register/esm-register');
