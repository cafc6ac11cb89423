import { access, constants, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { clockInSingapore } from '#common/calendar';
import { SetupError } from '#platform/errors';
import { measureDisk } from '#platform/storage';

/** The database may share the disk, and staff cannot save once that is down to half of this. */
const RESERVE_BYTES = 64 * 1024 * 1024;

/** `BACKUP_DIR`. Only a file whose name has this installation's tag is ever removed. */
export class BackupFolder {
  private readonly ownName: string;

  constructor(
    readonly path: string,
    private readonly tag: string,
  ) {
    this.ownName = String.raw`^roomledger-\d{4}-\d\d-\d\d-\d{6}-${tag}\.tar\.gz`;
  }

  /** Such as `roomledger-2027-01-31-030000-5f3a9c1e.tar.gz`, so that names sort by age. */
  fileFor(instant: Date): string {
    const clock = clockInSingapore(instant).toISOString().slice(0, 19);
    const time = clock.replace('T', '-').replaceAll(':', '');
    return join(this.path, `roomledger-${time}-${this.tag}.tar.gz`);
  }

  /** Its parent is not made, since that may be a disk which is not mounted. */
  async create(): Promise<void> {
    // `checkWritable` reports a failure.
    await mkdir(this.path, { mode: 0o700 }).catch(() => undefined);
  }

  async checkWritable(): Promise<void> {
    try {
      await access(`${this.path}/`, constants.R_OK | constants.W_OK | constants.X_OK);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new SetupError(
        code === 'ENOENT' || code === 'ENOTDIR'
          ? `The folder ${this.path} does not exist. Create or mount it, or correct BACKUP_DIR.`
          : `Roomledger cannot write to ${this.path} (${code}). Give its user access to that folder.`,
      );
    }
  }

  async checkRoomFor(bytes: number): Promise<void> {
    const { free_bytes, total_bytes } = await measureDisk(this.path);
    // Some network file systems report no size at all.
    if (total_bytes === 0 || free_bytes >= bytes + RESERVE_BYTES) return;

    throw new SetupError(
      `The disk that holds ${this.path} is too full for a backup. Free some space on it.`,
    );
  }

  /** What a process that was killed has left. Call this only while no other is making a backup. */
  async removePartialFiles(): Promise<void> {
    const partial = await this.filesLike(String.raw`${this.ownName}\.[\da-f-]{36}\.partial$`);
    for (const file of partial) await rm(file, { force: true });
  }

  /** Removes all but `made`, `spared` and the newest others, and returns what it removed. */
  async prune(made: string, keep: number, spared?: string): Promise<string[]> {
    const others = (await this.filesLike(`${this.ownName}$`)).filter((file) => file !== made);
    const surplus = others.slice(keep - 1).filter((file) => file !== spared);
    for (const file of surplus) await rm(file, { force: true });
    return surplus;
  }

  /** Newest first. */
  private async filesLike(pattern: string): Promise<string[]> {
    const names = (await readdir(this.path)).filter((name) => new RegExp(pattern).test(name));
    return names
      .sort()
      .reverse()
      .map((name) => join(this.path, name));
  }
}
