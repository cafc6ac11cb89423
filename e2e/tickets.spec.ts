import type { Page } from '@playwright/test';
import { expectAccessible, PHONE } from './support/accessibility.js';
import type { Api } from './support/api.js';
import { expect, test } from './support/fixtures.js';
import { button, card, choose, expectToast, group, rows, startSession } from './support/steps.js';

async function logTickets(api: Api) {
  const { id: property_id } = await api.createProperty();
  const leak = await api.send('POST', 'tickets', {
    property_id,
    title: 'Tap leaks',
    priority: 'urgent',
  });
  await api.send('POST', 'tickets', { property_id, title: 'Bulb is out' });
  return leak;
}

const ticketIn = (page: Page, column: string, name: string) =>
  card(page, column).getByRole('article', { name });

/** Drags with the mouse, waiting at each step for what a screen reader is told. */
async function drag(page: Page, name: string, from: string, to: string) {
  const announcement = page.locator('[id^=rfd-announcement]');
  const [ticket, column] = [ticketIn(page, from, name), card(page, to)];
  await ticket.hover();
  await page.mouse.down();
  await ticket.hover({ position: { x: 100, y: 20 } });
  await expect(announcement).toContainText('lifted');
  await column.hover({ force: true });
  await expect(announcement).toContainText('to list');
  await page.mouse.up();
}

test('a drag moves a ticket or springs back, and ticked tickets are assigned', async ({
  page,
  api,
}) => {
  await logTickets(api);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startSession(page);
  await page.goto('/aliens/tickets/board');
  await expectAccessible(page, 'Bulb is out');

  await drag(page, 'Tap leaks', 'Open', 'In Progress');
  await expect(button(card(page, 'In Progress'), 'Resolve Tap leaks')).toBeVisible();
  await drag(page, 'Tap leaks', 'In Progress', 'Open');
  await expectToast(page, 'From In Progress it can move only to');
  await expect(ticketIn(page, 'In Progress', 'Tap leaks')).toBeVisible();

  await page.goto('/aliens/tickets');
  await expect(rows(page)).toHaveText([/Tap leaks.*In Progress/, /Bulb is out.*Open/]);
  await page.locator('thead').getByRole('checkbox').check();
  await button(group(page, 'Bulk actions'), 'Assign').click();
  await choose(page.getByRole('dialog'), 'Assignee', 'Me');
  await button(page.getByRole('dialog'), 'Assign').click();
  await expectToast(page, '2 tickets assigned');
  await page.getByLabel('Assignee', { exact: true }).selectOption({ label: 'Unassigned' });
  await expect(page.getByText('No tickets match your filters.')).toBeVisible();
});

test('on a phone the board moves by a menu, and a work order is ticked and completed', async ({
  page,
  api,
}) => {
  const { id: ticket_id, property_id } = await logTickets(api);
  const checklist = [{ title: 'Change the washer' }, { title: 'Mop up' }];
  await api.send('POST', 'maintenance', {
    ticket_id,
    property_id,
    title: 'Mend the tap',
    checklist,
  });
  await page.emulateMedia({ colorScheme: PHONE.colorScheme, reducedMotion: 'reduce' });
  await page.setViewportSize({ width: PHONE.width, height: 844 });
  await startSession(page);
  const dialog = page.getByRole('dialog');

  await page.goto('/aliens/tickets/board');
  await button(page, 'Move Tap leaks').click();
  await page.getByRole('menuitem', { name: 'Move to Waiting' }).click();
  await button(dialog, 'Parts').click();
  await button(dialog, 'Wait').click();
  await button(page, 'Waiting 1').click();
  await page.getByRole('link', { name: 'Tap leaks' }).click();
  await expectAccessible(page, 'Waiting for: Parts');

  await page.getByRole('link', { name: 'Mend the tap' }).click();
  await page.getByLabel('Change the washer').check();
  await expectAccessible(page, '1 of 2 done');
  await button(page, 'Complete').click();
  await expect(dialog).toContainText('Not ticked: “Mop up”.');
  await button(dialog, 'Complete').click();
  await expect(dialog).toContainText('was its last open work order');
  await button(dialog, 'Resolve').click();
  await expectToast(page, 'resolved');
  expect(await api.send('GET', `tickets/${ticket_id}`)).toMatchObject({ status: 'resolved' });
});
