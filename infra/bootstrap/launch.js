import { BACKEND, FRONTEND } from './build.js';
import { prepare } from './prepare.js';
import { importBuilt } from './project.js';

const args = process.argv.slice(2);
await prepare(args[0] === 'start' ? [BACKEND, FRONTEND] : [BACKEND]);

/** @type {typeof import('../cli/main.js')} */
const { main } = await importBuilt('infra/cli/main.js');
const exitCode = await main(args);

// Exit only once buffered output has been written to a pipe.
process.stdout.write('', () => process.exit(exitCode));
