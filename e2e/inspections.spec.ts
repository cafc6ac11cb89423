import { expectAccessible } from './support/accessibility.js';
import { inDays } from './support/days.js';
import { expect, test } from './support/fixtures.js';
import { addPhoto } from './support/inspections.js';
import { button, fill, group, startSession } from './support/steps.js';

test.afterEach(async ({ api }) => {
  for (const { id } of await api.list('documents')) await api.send('DELETE', `documents/${id}`);
});

test('work done offline outlasts a colleague who moves the asset and completes the inspection', async ({
  page,
  context,
  api,
}) => {
  const property = await api.createProperty();
  const [room] = await api.createRooms(property);
  const asset = await api.send('POST', 'assets', { name: 'Chair', room_id: room.id });
  const tenancy = await api.send('POST', 'tenancies', {
    room_id: room.id,
    tenants: [{ contact_first_name: 'Mei' }],
    ...{ start_date: inDays(-10), end_date: inDays(0), monthly_rent: 1200 },
  });
  const { id } = await api.send('POST', 'inspections', {
    tenancy_id: tenancy.id,
    kind: 'move_out',
  });
  const chair = group(page, 'Chair');
  await startSession(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`/aliens/inspections/${id}`);
  await expect(chair).toBeVisible();

  await context.setOffline(true);
  await button(chair, 'Damaged').click();
  await fill(chair, { Note: 'A castor is off' });
  await addPhoto(chair, 'grey');
  await api.send('POST', `assets/${asset.id}/move`, { property_id: property.id, room_id: null });
  for (const step of ['check-rest', 'complete'])
    await api.send('POST', `inspections/${id}/${step}`);

  await context.setOffline(false);
  await expect(page.locator('.step-bar')).toContainText('1 change and 1 photo not saved');
  await expectAccessible(page, 'It has to be reopened first');

  await api.send('POST', `inspections/${id}/reopen`);
  await button(page, 'Try Again').click();
  await expect(button(chair, 'View photo 1 of Chair')).toBeVisible();
  await expect(page.getByText(/^Not saved/)).toHaveCount(0);
  expect(await api.list('inspection-items')).toContainEqual(
    expect.objectContaining({ asset_id: asset.id, condition: 'damaged', notes: 'A castor is off' }),
  );
});
