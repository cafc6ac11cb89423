import { SetupError } from '../../backend/src/platform/errors.js';
import { listenErrorCode } from '../support/ports.js';
import type { Settings } from './settings.js';

export async function checkAddress({ host, port }: Settings) {
  const problem = await listenErrorCode(host, port);
  if (problem === undefined) return;

  if (problem === 'EADDRINUSE') {
    throw new SetupError(
      `Port ${port} is already in use, so stop the program that has it or set another PORT.`,
    );
  }
  if (problem === 'EACCES') {
    throw new SetupError(`This user may not listen on port ${port}, so set another PORT.`);
  }
  throw new SetupError(`HOST must be an address of this machine, and ${host} is not (${problem}).`);
}
