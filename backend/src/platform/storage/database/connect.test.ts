import { sql } from 'kysely';
import { linkedTo, readyDocument } from '../../../../test/documents.js';
import { aProperty } from '../../../../test/examples.js';
import { createTestDatabase } from '../../../../test/database.js';
import { newInstallation, startService } from '../../../../test/service.js';

it("keeps the options in DATABASE_URL beside the service's own, and runs jobs", async () => {
  const { settings, remove } = await newInstallation({}, createTestDatabase);
  const url = new URL(settings.databaseUrl);
  url.searchParams.set('options', '-c work_mem=7MB -c DateStyle=German -c search_path=public');
  const service = await startService({ ...settings, databaseUrl: url.href });

  try {
    const { rows } = await sql`
      select current_setting('work_mem') as theirs, date '2026-03-01' as day`.execute(service.db);
    expect(rows).toEqual([{ theirs: '7MB', day: '2026-03-01' }]);

    const property = await service.admin.create('properties', aProperty());
    const document = await readyDocument(service.admin, linkedTo(property));
    expect(document.processing_status).toBe('ready');
  } finally {
    await service.stop();
    await remove();
  }
});
