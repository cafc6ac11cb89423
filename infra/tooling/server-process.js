import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pauseProcess } from './process-tree.js';

const START_LIMIT_MS = 60_000;

/**
 * @typedef {object} ServerKind
 * @property {string} program It must be the server's own process, so a script ends with `exec`.
 * @property {(port: number, folder: string) => string[]} args
 * @property {NodeJS.ProcessEnv} [env]
 * @property {(port: number) => string} url
 * @property {(url: string) => Promise<unknown>} ask Rejects until the server is ready.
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
    const server = new ServerProcess(kind, await freePort(), folder);
    try {
      server.launch();
      await server.ready();
      return server;
    } catch (error) {
      await server.remove();
      throw error;
    }
  }

  /** Returns at once, so that a test can meet the server while it is still starting. */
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
    const giveUpAt = Date.now() + START_LIMIT_MS;
    for (;;) {
      try {
        return void (await this.kind.ask(this.url));
      } catch (cause) {
        if (this.#child?.exitCode !== null || Date.now() > giveUpAt) {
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

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}
