import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { makeBackup, withNewService } from './backups/make-backup.js';
import { breakingChanges } from './contract/breaking-changes.js';
import { CONTRACT_FILE, readContract, writeContract } from './contract/contract.js';
import { currentContract } from './contract/current-contract.js';

const MANIFEST = new URL('../../../package.json', import.meta.url);

/** The versions that are out. Their backups never change. */
const RELEASED = new URL('released.json', import.meta.url);

const readJson = async (file: URL) => JSON.parse(await readFile(file, 'utf8'));

/**
 * Records the backup and the contract of the version in package.json, and with `isFinal` marks that
 * version as released. It throws, and writes nothing, for a released version or a breaking change.
 */
export async function recordRelease({ isFinal }: { isFinal: boolean }): Promise<void> {
  const { version } = await readJson(MANIFEST);
  const released: string[] = await readJson(RELEASED);
  if (released.includes(version)) {
    throw new Error(
      `${version} is out, so its backup never changes. First run: npm version minor --no-git-tag-version`,
    );
  }

  const contract = await withNewService(currentContract);
  const changes = existsSync(CONTRACT_FILE) ? breakingChanges(await readContract(), contract) : [];
  if (changes.length > 0) {
    throw new Error(
      `Nothing was recorded, because programs could fail:\n  ${changes.join('\n  ')}`,
    );
  }

  await makeBackup(version);
  await writeContract(contract);
  console.log(`Recorded the backup and the contract of ${version}.`);

  if (isFinal) {
    await writeFile(RELEASED, `${JSON.stringify([...released, version]).replaceAll(',', ', ')}\n`);
    console.log(`${version} is now marked as released.`);
  }
}
