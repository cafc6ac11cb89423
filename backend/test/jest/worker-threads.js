// Preloaded with `--import`, which threads inherit, so that the product's worker pool can load its
// TypeScript too. The runner does the same for a main thread.
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (!isMainThread) register('./typescript-hooks.js', import.meta.url);
