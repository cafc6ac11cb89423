import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { aProperty } from '../backend/test/examples.js';
import { aPdf, formWith } from '../backend/test/sample-files.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { expectToast, signIn } from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

const test = testWithOwnProduct();

test('an administrator finds a job that fails, and has it tried again', async ({
  page,
  api,
  product,
}) => {
  // Data without a backup would need attention too.
  await product.restart({ BACKUP_DIR: join(product.dataDir, 'backups') });
  // The file's own folder cannot be made while a file has its name.
  const property = await api.send('POST', 'properties', aProperty());
  const obstacle = join(product.dataDir, 'files', 'landlord-agreements', property.id);
  await mkdir(dirname(obstacle), { recursive: true });
  await writeFile(obstacle, '');
  const link = { document_type: 'Landlord TA', entity_type: 'property', entity_id: property.id };
  await api.send('POST', 'documents', formWith('Head lease.pdf', await aPdf(), link));

  await signIn(page);
  await page.getByRole('button', { name: 'Administration' }).click();
  await page.getByRole('link', { name: 'System' }).click();
  await expect(page.getByRole('row', { name: 'Event log PostgreSQL Available' })).toBeVisible();
  await expect(page.getByRole('row', { name: /^The data folder .+B free of / })).toBeVisible();
  await expectAccessible(page, 'Process document: Head lease');
  await expect(page.getByText('Needs attention')).toBeVisible();
  await page.getByRole('button', { name: /^Retry Process document/ }).click();
  await expectToast(page, 'The job is being tried again');

  await rm(obstacle);
  // Its own next attempt may be a minute away, or may come first and leave nothing to retry.
  await expect(async () => {
    const { failed_jobs, unfinished_jobs } = await api.send('GET', 'system');
    for (const { id } of failed_jobs) await api.send('POST', `system/jobs/${id}/retry`);
    expect(unfinished_jobs).toBe(0);
  }).toPass({ timeout: 20_000 });
  await expect(page.getByText('No failed jobs')).toBeVisible();
  await expect(page.getByText('Healthy')).toBeVisible();
});
