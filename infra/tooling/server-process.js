import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pauseProcess } from './process-tree.js';

const START_TIMEOUT_MS = 60_000;

/**
 * @typedef {object} ServerKind
 * @property {string} program The server's own process, so a script must end with `exec`.
 * @property {(port: number, folder: string) => string[]} args
 * @property {NodeJS.ProcessEnv} [env]
 * @property {(port: number) => string} url
 * @property {(url: string) => Promise<unknown>} checkReady Rejects until the server is ready.
 */

/** A real server on loopback, with a port and a folder of its own, for a test to kill and pause. */
export class ServerProcess {
  /** @type {import('node:child_process').ChildProcess | undefined} */
  #child;
  /** @type {Promise<unknown> | undefined} */
  #exited;

  /**
   * @param {ServerKind} kind
   * @param {number} port
   * @param {string} folder
   */
  constructor(kind, port, folder) {
    this.kind = kind;
    this.port = port;
    this.folder = folder;
    this.url = kind.url(port);
  }

  /** @param {ServerKind} kind */
  static async start(kind) {
    const folder = await mkdtemp(join(tmpdir(), 'roomledger-server-'));
    // Imported late, because this module loads before a fresh clone has packages.
    const { default: getPort } = await import('get-port');
    const server = new ServerProcess(kind, await getPort({ host: '127.0.0.1' }), folder);
    try {
      server.launch();
      await server.ready();
      return server;
    } catch (error) {
      await server.remove();
      throw error;
    }
  }

  /** Returns at once, so that a test can call the server while it is still starting. */
  launch() {
    const { program, args, env } = this.kind;
    this.#child = spawn(program, args(this.port, this.folder), {
      stdio: 'ignore',
      env: { ...process.env, ...env },
    });
    // A program that cannot be run gives an error in place of an exit.
    this.#exited = once(this.#child, 'exit').catch(() => {});
  }

  async ready() {
    const deadline = Date.now() + START_TIMEOUT_MS;
    for (;;) {
      try {
        return void (await this.kind.checkReady(this.url));
      } catch (cause) {
        if (this.#child?.exitCode !== null || Date.now() > deadline) {
          throw new Error(`${this.kind.program} did not start.`, { cause });
        }
        await sleep(50);
      }
    }
  }

  async kill() {
    this.#child?.kill('SIGKILL');
    await this.#exited;
  }

  pause() {
    const { pid, exitCode, signalCode } = this.#child ?? {};
    if (pid && exitCode === null && signalCode === null) pauseProcess(pid);
  }

  resume() {
    this.#child?.kill('SIGCONT');
  }

  async remove() {
    await this.kill();
    await rm(this.folder, { recursive: true, force: true });
  }
}
