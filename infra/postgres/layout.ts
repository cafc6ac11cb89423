import { join } from 'node:path';

/** The paths of the embedded database's files in a data folder. */
export function layoutOf(dataDir: string) {
  const home = join(dataDir, 'postgres');
  return {
    home,
    cluster: join(home, 'cluster'),
    connection: join(home, 'connection.json'),
    log: join(home, 'postgres.log'),
    lock: join(dataDir, 'locks', 'postgres'),
  };
}

export type Layout = ReturnType<typeof layoutOf>;
