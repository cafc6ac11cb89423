import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { backup } from '../../../src/maintenance.js';
import { ADMIN, newInstallation, startService, type Service } from '../../service.js';
import { readEveryAnswer } from './answers.js';
import { atInstant } from './clock.js';
import { kindsMissingFrom } from './coverage.js';
import { filesOf, notesAsText } from './kept-backups.js';
import { MONTHS, SCENARIO_START, runScenario } from './scenario/index.js';

export async function withNewService<Result>(task: (service: Service) => Promise<Result>) {
  const { settings, remove } = await newInstallation();
  try {
    const service = await startService(settings);
    return await task(service).finally(service.stop);
  } finally {
    await remove();
  }
}

async function recordBackup(service: Service, version: string): Promise<void> {
  const known = await runScenario(service);
  const answers = await readEveryAnswer(service, MONTHS);
  const at = new Date().toISOString();

  const draft = join(service.settings.dataDir, 'backup.tar.gz');
  await backup(service.settings, draft);
  const missing = await kindsMissingFrom([draft]);
  if (missing.length > 0) {
    throw new Error(
      `No test-scenario.ts under backend/src/modules produces:\n  ${missing.join('\n  ')}`,
    );
  }

  const { folder, archive, notes } = filesOf(version);
  await mkdir(folder, { recursive: true });
  await copyFile(draft, archive);
  await writeFile(notes, notesAsText({ at, administrator: ADMIN, ...known, answers }));
}

/** Runs the scenario on a new installation, and writes or replaces the version's backup and notes. */
export function makeBackup(version: string): Promise<void> {
  return atInstant(SCENARIO_START, () =>
    withNewService((service) => recordBackup(service, version)),
  );
}
