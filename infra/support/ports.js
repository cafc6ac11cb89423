import { createServer } from 'node:net';
import { errorCode } from './errors.js';

/**
 * Tries to listen, and returns the error code, such as `EADDRINUSE`, or undefined on success.
 * @param {string} host
 * @param {number} port
 * @returns {Promise<string | undefined>}
 */
export function listenErrorCode(host, port) {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.on('error', (error) => resolve(errorCode(error)));
    server.listen(port, host, () => server.close(() => resolve(undefined)));
  });
}
