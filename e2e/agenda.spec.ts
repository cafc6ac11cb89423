import { expectAccessible } from './support/accessibility.js';
import { addAccount } from './support/colleague.js';
import { inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, fill, group, signIn, startSession, tab } from './support/steps.js';

// Tasks outlive their property, and would show on other tests' Home.
const test = testWithOwnProduct();

const lease = { start_date: inDays(-300), end_date: inDays(5), monthly_rent: 4000 };

test('the office adds, assigns, snoozes and ticks off the day’s work', async ({ page, api }) => {
  const { id: property_id } = await api.createProperty({ lease });
  await api.send('POST', 'tickets', { title: 'Burst pipe', property_id, priority: 'urgent' });
  await api.send('POST', 'maintenance', { title: 'Paint', property_id, scheduled_date: inDays(0) });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await signIn(page);
  await expectAccessible(page, '1 urgent ticket that nobody has taken');
  await button(card(page, 'Urgent tickets'), 'Assign Burst pipe').click();
  await page.getByRole('menuitem', { name: 'Me', exact: true }).click();
  await expect(card(page, 'Urgent tickets')).toBeHidden();

  await page.getByRole('link', { name: 'Open Personal' }).click();
  await expect(button(group(page, 'This Week'), 'Start Burst pipe')).toBeVisible();
  await page.getByLabel('Add a task for today').fill('Order keys');
  await page.keyboard.press('Enter');
  const tick = group(page, 'Today').getByRole('checkbox', { name: 'Done: Order keys' });
  await tick.click();
  await expect(tick).toBeHidden();
  await button(page, 'Undo').click();
  await expect(tick).not.toBeChecked();
  await expectAccessible(page, 'Order keys');

  await page.goto('/aliens/team');
  const unassigned = card(page, 'Unassigned');
  await button(unassigned, 'Snooze Joo Chiat House').click();
  await page.getByRole('menuitem', { name: 'For a week' }).click();
  await button(unassigned, 'Snoozed 1').click();
  await expectAccessible(page, 'Unsnooze');
  await tab(page, 'Calendar').click();
  await expect(page.locator('td[aria-current=date]')).toContainText('Paint');
  await expectAccessible(page, 'Paint');

  await page.goto(`/aliens/properties/${property_id}`);
  await button(page, 'Add Task').click();
  await fill(page.getByRole('dialog'), { Title: 'Ask about renewal' });
  await button(page, 'Create Task').click();
  await card(page, 'Tasks').getByRole('link', { name: 'Ask about renewal' }).click();
  await expectAccessible(page, 'Task Details');
  await page.getByRole('link', { name: 'Back to Tasks' }).click();
  await expectAccessible(page, 'Order keys');
});

test('a handyman starts a job from a phone, and no request is refused', async ({ page, api }) => {
  const account = await addAccount(api, 'Ravi Kumar', 'field');
  const colleagues = await api.send('GET', 'colleagues');
  const assignee_id = colleagues.find(({ role }: { role: string }) => role === 'field').id;
  const { id: property_id } = await api.createProperty({
    property_street_address: 'Koon Seng Road',
  });
  const job = { title: 'Fix the tap', property_id, assignee_id, scheduled_date: inDays(-1) };
  await api.send('POST', 'maintenance', job);
  await api.send('POST', 'tasks', { title: 'Return the ladder', assignee_id });

  const refused: string[] = [];
  page.on('response', (response) => response.status() === 403 && refused.push(response.url()));
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 390, height: 844 });
  await startSession(page, account);
  await page.goto('/aliens/personal');
  await button(group(page, 'Overdue'), 'Start Fix the tap').click();
  await expect(button(page, 'Complete Fix the tap')).toBeVisible();
  await expectAccessible(page, 'Koon Seng Road');

  await page.getByRole('link', { name: 'Return the ladder' }).click();
  await expect(page.getByText('Task Details')).toBeVisible();
  await button(page, 'Complete Return the ladder').click();
  await expect(button(page, 'Reopen Return the ladder')).toBeVisible();
  expect(refused).toEqual([]);
});
