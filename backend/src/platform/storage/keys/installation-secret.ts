import { createHmac, randomBytes } from 'node:crypto';
import type { FileStore } from '../files/file-store.js';

export const INSTALLATION_SECRET = 'secrets/installation';

/** A random value made at the first start, from which each signing key is derived. */
export class InstallationSecret {
  private constructor(private readonly secret: Buffer) {}

  static async load(files: FileStore): Promise<InstallationSecret> {
    const secret =
      (await files.read(INSTALLATION_SECRET)) ??
      (await files.writeIfAbsent(INSTALLATION_SECRET, randomBytes(32)));
    return new InstallationSecret(secret);
  }

  keyFor(purpose: string): Buffer {
    return createHmac('sha256', this.secret).update(purpose).digest();
  }
}
