import { statSync } from 'node:fs';
import { SetupError } from '../../backend/src/platform/errors.js';
import { capture, isRoot } from '../support/programs.js';

/** The user that PostgreSQL runs as, as `spawn` options. Empty means the current user. */
export type Account = { uid: number; gid: number } | { uid?: never; gid?: never };

/** PostgreSQL refuses to run as root, so root runs it as an existing unprivileged user. */
export async function accountFor(clusterDir: string): Promise<Account> {
  if (!isRoot()) return {};

  const owner = statSync(clusterDir, { throwIfNoEntry: false });
  if (owner && owner.uid !== 0 && (await idOf('-u', String(owner.uid)))) {
    return { uid: owner.uid, gid: owner.gid };
  }

  for (const name of ['postgres', 'nobody']) {
    const [uid, gid] = await Promise.all([idOf('-u', name), idOf('-g', name)]);
    if (uid && gid) return { uid, gid };
  }
  throw new SetupError(
    'PostgreSQL cannot run as root and there is no "postgres" or "nobody" account to run it as, so start Roomledger as an ordinary user.',
  );
}

export async function canEnter(account: Account, folder: string) {
  const { ok } = await capture('/bin/sh', ['-c', 'cd "$0"', folder], { ...account, cwd: '/' });
  return ok;
}

async function idOf(kind: '-u' | '-g', user: string) {
  const { ok, output } = await capture('/usr/bin/id', [kind, user]);
  return ok ? Number(output) : undefined;
}
