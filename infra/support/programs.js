import { spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** @import { SpawnOptions } from 'node:child_process' */

/**
 * Progress goes to standard error, so that standard output holds a command's result alone.
 * @param {string} message
 */
export function say(message) {
  console.error(message);
}

export function isRoot() {
  return process.getuid?.() === 0;
}

export function foldersOnPath() {
  return (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
}

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findOnPath(...names) {
  const folders = foldersOnPath();
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * Runs a program with its output shown, and returns whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<boolean>}
 */
export function run(program, args, options = {}) {
  return new Promise((resolve) => {
    spawn(program, args, { stdio: ['ignore', process.stderr, process.stderr], ...options })
      .on('error', () => resolve(false))
      .on('exit', (code) => resolve(code === 0));
  });
}

/**
 * Runs a program, and returns its output without showing it.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions & { input?: string }} [options]
 * @returns {Promise<{ ok: boolean, output: string }>}
 */
export function capture(program, args, { input, ...options } = {}) {
  return new Promise((resolve) => {
    let output = '';
    const child = spawn(program, args, options)
      .on('error', (error) => resolve({ ok: false, output: error.message }))
      .on('close', (code) => resolve({ ok: code === 0, output: output.trim() }));

    child.stdout?.on('data', (chunk) => (output += chunk));
    child.stderr?.on('data', (chunk) => (output += chunk));
    // A program may exit without reading its input, so only the exit code counts.
    child.stdin?.on('error', () => {}).end(input);
  });
}
