import type { Page } from '@playwright/test';
import { addAccount } from './support/colleague.js';
import { letRoomTo } from './support/contacts.js';
import { inDays } from './support/days.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, startSession, tab } from './support/steps.js';

const test = testWithOwnProduct();

/** Collects the requests that are refused, and can wait until a page has had all its answers. */
function watchRequests(page: Page) {
  const refused: string[] = [];
  const pending = new Set<object>();
  page.on('request', (request) => request.url().endsWith('/live') || pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));
  page.on('response', (answer) => answer.status() === 403 && refused.push(answer.url()));

  /** Goes to an address without loading the application again. */
  async function visit(path: string) {
    await page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, path);

    let quietRounds = 0;
    const countQuietRounds = () => (quietRounds = pending.size === 0 ? quietRounds + 1 : 0);
    await expect.poll(countQuietRounds, { intervals: [50] }).toBeGreaterThan(3);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
  return { refused, visit };
}

const addressesIn = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((links) => links.map((one) => one.getAttribute('href') ?? ''));

test('operations and field are offered only what they may open', async ({ page, api }) => {
  const landlords = [{ contact_first_name: 'Siti', banking_bank_name: 'Quillbank' }];
  const property = await api.createProperty({ landlords });
  const [room] = await api.createRooms(property);
  const tenancy = await letRoomTo(api, room, 'Priya');
  await api.send('POST', 'rent-runs', { month: '2026-02' });
  const handyman = await addAccount(api, 'Ravi', 'field');
  const { id: assignee_id } = (await api.list('staff')).find(({ role }) => role === 'field');
  const job = await api.send('POST', 'maintenance', {
    title: 'Clear the drain',
    property_id: property.id,
    scheduled_date: inDays(0),
    assignee_id,
  });
  const task = await api.send('POST', 'tasks', { title: 'Drop off keys', assignee_id });
  const { refused, visit } = watchRequests(page);
  const sidebar = page.getByRole('navigation', { name: 'Main' });

  await test.step('operations', async () => {
    await startSession(page, await addAccount(api, 'Devi', 'operations'));
    await page.goto('/aliens/home');
    await expect(sidebar).toBeVisible();
    const closedGroups = sidebar.getByRole('button', { expanded: false });
    while ((await closedGroups.count()) > 0) await closedGroups.first().click();
    await page.mouse.move(900, 10);

    // The set grows as it is walked: each page adds its tabs and its first record.
    const offered = new Set(await addressesIn(page, 'nav[aria-label=Main] a'));
    const lists = new Set(offered);
    for (const path of offered) {
      await visit(path);
      await expect(page.getByRole('main')).not.toContainText(/Quillbank|Bank Name|Bank Details/i);
      const tabs = await addressesIn(page, 'main a[role=tab]');
      const first = lists.has(path) ? await addressesIn(page, 'main tbody tr:first-child a') : [];
      for (const next of [...tabs, ...first.slice(0, 1)]) offered.add(next);
    }
    expect([...offered]).toEqual(
      expect.arrayContaining(['/aliens/arrears', `/aliens/properties/${property.id}`]),
    );
    expect([...offered].filter((path) => /financial|bank-lines/.test(path))).toEqual([]);

    await visit(`/aliens/tenancies/${tenancy.id}`);
    await expect(button(page, 'More Actions')).toBeVisible();
    await expect(button(page, 'Record Receipt')).toHaveCount(0);
    await visit('/aliens/bank-lines');
    await expect(page).toHaveURL(/home$/);
  });

  await test.step('field', async () => {
    await startSession(page, handyman);
    await page.goto('/aliens/home');
    await expect(page).toHaveURL(/personal$/);
    await expect(sidebar.getByRole('link')).toHaveText(['Personal', 'Maintenance']);
    await expect(page.getByRole('banner').getByRole('button')).toHaveCount(2);

    for (const path of [
      'maintenance',
      'user-settings',
      `tasks/${task.id}`,
      `maintenance/${job.id}`,
    ]) {
      await visit(`/aliens/${path}`);
      await expect(page).toHaveURL(new RegExp(path));
    }
    await expect(card(page, 'Comments').getByRole('textbox')).toBeVisible();
    await expect(tab(page, 'History')).toHaveCount(0);

    for (const path of ['', `properties/${property.id}`, 'settings', 'no-such-page']) {
      await visit(`/aliens/${path}`);
      await expect(page).toHaveURL(/personal$/);
    }
  });

  expect(refused).toEqual([]);
});
