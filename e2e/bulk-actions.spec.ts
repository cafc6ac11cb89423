import { readFile } from 'node:fs/promises';
import { aTenancy } from '../backend/test/examples.js';
import { displaysFor, expectAccessible, PHONE } from './support/accessibility.js';
import { expect, test } from './support/fixtures.js';
import { button, expectToast, group, startSession } from './support/steps.js';

for (const { colorScheme, width } of displaysFor(PHONE)) {
  test(`ticked rooms are exported, deleted and restored at ${width} px`, async ({ page, api }) => {
    await page.setViewportSize({ width, height: 844 });
    await page.emulateMedia({ colorScheme });
    const name = `House ${width}`;
    const rooms = await api.createRooms(
      await api.createProperty({ property_name: name, specs_total_cmr: 3 }),
    );
    await api.send('POST', 'tenancies', aTenancy(rooms[0]));
    await startSession(page);
    await page.goto('/aliens/rooms');

    const bar = group(page, 'Bulk actions');
    const tickBox = (room: { room_id: string }) =>
      page.getByRole('checkbox', { name: room.room_id });
    const notes = (title: string) => page.getByRole('list', { name: title }).getByRole('listitem');

    await test.step('only what applies is offered, and a search clears the ticks', async () => {
      await tickBox(rooms[0]).press('Space');
      await expect(bar).toContainText('1 selected');
      await expect(button(bar, 'Delete')).toBeHidden();

      const download = page.waitForEvent('download');
      await button(bar, 'Export Selected').click();
      await page.getByRole('menuitem', { name: 'CSV' }).click();
      const file = await readFile(await (await download).path(), 'utf8');
      expect(file.match(/R-\d+/g)).toEqual([rooms[0].room_id]);

      await page.getByRole('searchbox').fill(name);
      await expect(bar).toBeHidden();
    });

    await test.step('the plan comes first, and the result names the row that failed', async () => {
      await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
      await expectAccessible(page, '4 selected');
      await button(bar, 'Delete').click();
      await expect(notes('Will be deleted')).toHaveText([/CMR02/, /CMR03/, /STU01/]);
      await expect(notes('Left out')).toHaveText([/CMR01.*Let to/]);
      await expectAccessible(page, 'Delete 3 rooms?');

      // The second room is deleted, but its answer is lost.
      await page.route(
        `**/api/rooms/${rooms[2].id}`,
        (route) => route.fetch().then(() => route.abort()),
        { times: 1 },
      );
      await button(page.getByRole('dialog'), 'Delete').click();
      await expectAccessible(page, '2 rooms deleted, 1 failed, 1 left out');
      await expect(notes('Failed')).toHaveText([/CMR03.*could not be reached/]);
      await button(page, 'Try Again').click();
      await expectToast(page, '3 rooms deleted, 1 left out');
      await expect(bar).toBeHidden();
    });

    await test.step('a row that is refused stays ticked', async () => {
      await page.goto('/aliens/deleted');
      for (const room of rooms.slice(1)) await tickBox(room).check();
      await button(bar, 'Restore').click();
      await expect(notes('Will be restored')).toHaveCount(3);

      const { property_id, room_number, room_type, room_condition } = rooms[1];
      await api.send('POST', 'rooms', {
        property_id,
        room_number,
        room_type,
        room_condition,
        vacant: true,
      });
      await button(page.getByRole('dialog'), 'Restore').click();
      await expect(page.getByRole('alertdialog')).toContainText(
        '2 deleted records restored, 1 failed',
      );
      await expect(notes('Failed')).toHaveText([/CMR02/]);
      await button(page, 'Close').click();
      await expect(bar).toContainText('1 selected');
      await expect(tickBox(rooms[1])).toBeChecked();
    });
  });
}
