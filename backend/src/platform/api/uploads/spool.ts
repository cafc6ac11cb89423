import { randomUUID } from 'node:crypto';
import { open, rm, type FileHandle } from 'node:fs/promises';
import path from 'node:path';
import { Inject, Injectable } from '@nestjs/common';
import { explainFullFolder } from '../../storage/files/folder-store.js';
import { Disks } from '../../storage/disks.js';
import { SETTINGS, type ServiceSettings } from '../../service-settings.js';

/** Holds uploads and archives on disk, so that neither many nor slow clients take memory. */
@Injectable()
export class Spool {
  constructor(
    private readonly disks: Disks,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  /** The file loses its name at once, so nothing of it outlasts `use`, even after a crash. */
  async withFile<Result>(use: (file: FileHandle) => Promise<Result>): Promise<Result> {
    await this.disks.checkRoomForFiles();
    const name = path.join(this.settings.dataDir, `upload-${randomUUID()}`);
    const file = await open(name, 'wx+', 0o600).catch(explainFullFolder);

    try {
      await rm(name);
      return await use(file).catch(explainFullFolder);
    } finally {
      await file.close();
    }
  }
}
