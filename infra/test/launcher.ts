import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchRoot } from '../tooling/scratch-root.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ADMIN = { email: 'admin@example.com', password: 'a long test password' };

export type Env = Record<string, string | undefined>;

const running = new Set<Launcher>();
const folders: string[] = [];

/** The real launcher, in a process group of its own as a terminal would give it. */
export class Launcher {
  stdout = '';
  stderr = '';
  readonly exited: Promise<number | null>;
  private readonly child: ChildProcess;

  constructor(command: string[], env: Env, cwd = ROOT) {
    const [program = '', ...args] = command;
    const { PATH, HOME, XDG_CACHE_HOME } = process.env;
    this.child = spawn(program, args, {
      cwd,
      detached: true,
      env: { PATH, HOME, XDG_CACHE_HOME, PORT: '0', LOG_LEVEL: 'warn', ...env },
    });
    this.child.stdout?.on('data', (chunk) => (this.stdout += String(chunk)));
    this.child.stderr?.on('data', (chunk) => (this.stderr += String(chunk)));

    running.add(this);
    this.exited = new Promise((resolve) => this.child.on('close', resolve));
    void this.exited.then(() => running.delete(this));
  }

  get pid() {
    if (this.child.pid === undefined) throw new Error('The launcher did not start');
    return this.child.pid;
  }

  /** Waits for the server to start, and returns its URL. */
  ready(timeoutMs?: number) {
    return until(() => {
      if (!running.has(this)) throw new Error(`The launcher ended:\n${this.stdout}${this.stderr}`);
      return /Roomledger is ready at (\S+)\n/.exec(this.stdout)?.[1];
    }, timeoutMs);
  }

  stop(signal: NodeJS.Signals = 'SIGTERM') {
    process.kill(-this.pid, signal);
    return this.exited;
  }
}

export function launch(args: string[], env: Env) {
  return new Launcher([process.execPath, 'infra/bin/roomledger.js', ...args], env);
}

export async function startProduct(env: Env) {
  const launcher = launch(['start'], { ADMIN_PASSWORD: ADMIN.password, ...env });
  return Object.assign(launcher, { url: await launcher.ready() });
}

export async function runCli(args: string[], env: Env = {}) {
  const launcher = launch(args, env);
  const code = await launcher.exited;
  // Whichever test comes first after a change to the sources also sees the build.
  const stderr = launcher.stderr.replace(/^Building the \w+…\n/gm, '');
  return { code, stdout: launcher.stdout, stderr };
}

/** The mode is 700, so as root every test has a parent folder that PostgreSQL cannot enter. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(scratchRoot(), 'roomledger-launcher-'));
  folders.push(folder);
  return folder;
}

export async function cleanUp() {
  await Promise.all([...running].map((launcher) => launcher.stop()));
  for (const folder of folders.splice(0)) {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function until<T>(check: () => T | Promise<T>, timeoutMs = 55_000) {
  const deadline = Date.now() + timeoutMs;
  while (Date.now() < deadline) {
    const result = await check();
    if (result) return result;
    await sleep(25);
  }
  throw new Error(`Gave up waiting for ${String(check)}`);
}
