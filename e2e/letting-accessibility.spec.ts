import { createTenant } from './support/contacts.js';
import { inDays } from './support/days.js';
import { expect, test } from './support/fixtures.js';
import { button, card, fill, group, input, startSession } from './support/steps.js';
import { expectAccessible, PHONE, displaysFor } from './support/accessibility.js';

const period = (from: number, to: number) => ({ start_date: inDays(from), end_date: inDays(to) });

for (const { colorScheme, width } of displaysFor(PHONE)) {
  test(`letting passes axe and fits, ${colorScheme} at ${width} px`, async ({ page, api }) => {
    test.slow();
    const property = await api.createProperty({
      property_postal_code: '427601',
      specs_total_cmr: 2,
      lease: {
        ...period(-700, 30),
        monthly_rent: 4350,
        stamp_duty_amount: 417,
        stamp_duty_status: 'pending',
      },
    });
    const renewal = { property_id: property.id, ...period(31, 760), monthly_rent: 4500 };
    await api.send('POST', 'property-leases', renewal);

    const [room, held] = await api.createRooms(property);
    const letTo = (tenants: object[], from: number, to: number) =>
      api.send('POST', 'tenancies', {
        room_id: room.id,
        tenants,
        ...period(from, to),
        monthly_rent: 1450,
      });
    await letTo([{ contact_first_name: 'Arjun', contact_last_name: 'Nair' }], -600, -200);
    const couple = [
      {
        contact_first_name: 'Nurul Aisyah',
        contact_last_name: 'binte Abdullah',
        personal_email: 'nurul.aisyah@example.com',
      },
      { contact_first_name: 'Daniel', contact_last_name: "O'Brien" },
    ];
    const tenancy = await letTo(couple, -100, 264);
    await createTenant(api, { room_ids: [held.id] });

    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 900 });
    await startSession(page);
    const dialog = page.getByRole('dialog');
    const visit = async (path: string, onceShowing: string) => {
      await page.goto(`/aliens/${path}`);
      await expectAccessible(page, onceShowing);
    };

    await visit('rooms', 'Showing 1-3 of 3 rooms');
    await button(page, 'New Room').click();
    await button(group(dialog, 'Tenant 1'), 'New').click();
    await expectAccessible(page, 'ID Number');

    await visit(`rooms/${held.id}`, 'needs its terms');
    await visit(`rooms/${room.id}`, 'Deposit & Termination');
    await page.goto('/aliens/rooms');
    await button(page, 'Let Room CMR01 of Joo Chiat House').click();
    await expectAccessible(page, 'The last tenancy ends');

    await visit('tenancies', 'Showing 1-3 of 3 tenancies');
    await button(page, 'New Tenancy').click();
    await button(dialog, 'Create Tenancy').click();
    await expectAccessible(page, 'Must select a room');

    await visit(`tenancies/${tenancy.id}`, 'Relationship Start');
    await button(page, 'Edit Tenancy').click();
    await expect(dialog).toBeVisible();
    const closed = dialog.locator('details:not([open]) > summary');
    while (await closed.count()) await closed.first().click();
    await expect(input(dialog, 'Termination Notes')).toBeVisible();
    await expectAccessible(page, 'Notice, penalty and dates');

    await visit('property-leases', 'Showing 1-2 of 2 property leases');
    await visit(`properties/${property.id}`, 'a month');
    await button(card(page, 'Lease Information'), 'Edit Lease').click();
    await expectAccessible(page, 'Stamp duty is due by');
    await button(dialog, 'Cancel').click();
    await button(page, 'Add Lease').click();
    await fill(dialog, { 'End Date': inDays(1490), 'Monthly Rent': '4600', 'Deposit Months': '2' });
    await expectAccessible(page, 'Suggested from the rent');

    await api.send('DELETE', `landlords/${property.landlords[0].landlord_id}`);
    page.once('dialog', (unsavedTyping) => unsavedTyping.accept());
    await page.reload();
    await button(page, 'Add Landlord').click();
    await expectAccessible(page, 'Landlord Details');
  });
}
