import { expect, test } from './support/fixtures.js';
import { button, openHistory, signIn } from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
] as const) {
  test(`every screen passes axe and fits, ${colorScheme} at ${width} px`, async ({ page, api }) => {
    const property = await api.createProperty();
    const [room] = await api.createRooms(property);
    const gone = await api.createProperty({ property_code: 'X', property_name: 'Former House' });
    await api.send('DELETE', `properties/${gone.id}`);
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 900 });

    const visit = async (path: string, onceShowing: string) => {
      await page.goto(path);
      await expectAccessible(page, onceShowing);
    };

    await visit('/', 'Learn More');
    await visit('/login', 'Sign in to your account');
    await visit('/nowhere', 'Oops! Page not found');

    await signIn(page);
    await expectAccessible(page, 'Recent Activities');
    await visit('/aliens/templates', 'Room Agreement');
    await visit('/aliens/deleted', 'Former House');
    await visit(`/aliens/rooms/${room.id}`, 'Room Information');

    await visit('/aliens/rooms', 'Showing 1-2 of 2 rooms');
    await button(page, 'New Room').click();
    await expectAccessible(page, 'Room Details');

    await visit('/aliens/properties', 'Showing 1-1 of 1 properties');
    await button(page, 'New Property').click();
    await button(page, 'Create Property').click();
    await expectAccessible(page, 'Property code is required');

    await visit(`/aliens/properties/${property.id}`, 'CMR01');
    await expect(await openHistory(page)).toContainText('Property created');
    await button(page, 'Delete').click();
    await expectAccessible(page, 'Deleted with it');
  });
}
