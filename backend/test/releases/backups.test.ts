import { inspectBackup, restore } from '../../src/maintenance.js';
import { JobRunner } from '../../src/platform/jobs/job-runner.js';
import { Client } from '../client.js';
import { processed } from '../documents.js';
import { createTestDatabase } from '../database.js';
import { newInstallation, startService } from '../service.js';
import { readAnswer } from './backups/answers.js';
import { atInstant } from './backups/clock.js';
import { kindsMissingFrom } from './backups/coverage.js';
import { filesOf, keptVersions, readNotes, sha256 } from './backups/kept-backups.js';

const versions = keptVersions();

it('keeps a backup with every kind of event and file (else: npm run release)', async () => {
  const archives = versions.map((version) => filesOf(version).archive);

  expect(await kindsMissingFrom(archives)).toEqual([]);
});

describe.each(versions)('the backup made by %s', (version) => {
  const notes = readNotes(version);
  let installation;
  let service;

  beforeAll(async () => {
    const { archive } = filesOf(version);
    installation = await newInstallation({ runsJobs: false }, createTestDatabase);
    await restore(installation.settings, archive, await inspectBackup(archive));
    service = await startService(installation.settings);
  });
  afterAll(async () => {
    await service?.stop();
    await installation.remove();
  });

  it('gives every record, history and audit entry, and the books, as they were', () =>
    atInstant(notes.at, async () => {
      const admin = await service.anonymous.signIn(notes.administrator);

      for (const [path, answer] of Object.entries(notes.answers)) {
        // An object may have gained fields, but a list has exactly the entries that it had.
        expect({ [path]: await readAnswer(admin, path) }).toMatchObject({ [path]: answer });
      }
    }));

  it('answers a repeated request as it did at first, and writes nothing', async () => {
    const before = await service.eventCount();

    for (const { method, path, body, key, answer } of notes.keyedRequests) {
      const repeated = await service.admin.send(method, path, body, { 'Idempotency-Key': key });
      expect(repeated.body).toMatchObject(answer);
    }
    expect(await service.eventCount()).toBe(before);
  });

  it('accepts a password, an API key and an invitation', async () => {
    const colleague = await service.anonymous.signIn(notes.colleague);
    const program = new Client(service.url, { access_token: notes.apiKey });
    const invitation = await atInstant(notes.at, () =>
      service.anonymous.post('auth/password-link', { token: notes.invitationToken }),
    );

    expect(await colleague.read('auth/user')).toMatchObject({ email: notes.colleague.email });
    expect((await program.get('rooms')).status).toBe(200);
    expect(invitation.status).toBe(200);
  });

  it('processes the pending document, and serves the original bytes of every file', async () => {
    service.app.get(JobRunner).start();
    const document = await processed(service.admin, { id: notes.pendingDocumentId });

    expect(document.processing_status).toBe('ready');
    for (const [path, checksum] of Object.entries(notes.files)) {
      const { content } = await service.admin.download(path);
      expect([path, sha256(content)]).toEqual([path, checksum]);
    }
  });

  it('passes verify', async () => {
    expect((await service.verify()).differences).toEqual([]);
  });
});
