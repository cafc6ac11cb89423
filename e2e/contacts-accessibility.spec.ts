import { createTenant, deleteContacts, letRoomTo } from './support/contacts.js';
import { test } from './support/fixtures.js';
import { button, startSession } from './support/steps.js';
import { DESKTOP, expectAccessible, displaysFor } from './support/accessibility.js';

const PERSON = {
  contact_title: 'Dr',
  contact_first_name: 'Venkatanarasimha Rajuvaripeta',
  contact_last_name: '陈美玲',
  personal_email: 'a.rather.long.address.for.a.phone@example.com',
  personal_phone_code: '+65',
  personal_phone: '8000 0001',
  company_name: 'Example Holdings Pte Ltd',
  alternate_contacts: [{ alternate_name: 'محمد', alternate_relationship: 'Brother' }],
};

for (const { colorScheme, width } of displaysFor(DESKTOP)) {
  test(`contact screens pass axe and fit, ${colorScheme} at ${width} px`, async ({ page, api }) => {
    test.slow();
    await deleteContacts(api);
    const property = await api.createProperty({ agent: PERSON });
    const [vacant, occupied] = await api.createRooms(property);
    await letRoomTo(api, occupied, 'Marcus');
    const landlord = await api.send('POST', 'landlords', {
      ...PERSON,
      property_ids: [property.id],
    });
    const tenant = await createTenant(api, {
      ...PERSON,
      room_ids: [vacant.id, occupied.id],
      visa_type: 'Employment Pass',
    });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 900 });
    await startSession(page);

    const visit = async (path: string, onceShowing: string) => {
      await page.goto(`/aliens/${path}`);
      await expectAccessible(page, onceShowing);
    };
    const open = async (name: string, onceShowing: string) => {
      await button(page, name).click();
      await expectAccessible(page, onceShowing);
      await button(page, 'Cancel').click();
    };

    await visit('landlords', 'Showing 1-2 of 2 landlords');
    await open('New Landlord', 'Joo Chiat House (JC2)');
    await visit(`landlords/${landlord.id}`, 'Properties With Us');
    await open('Edit Landlord', 'Basic Landlord Details');
    await open('Delete', 'Deleted with it');

    await visit('tenants', 'Showing 1-2 of 2 tenants');
    await open('New Tenant', 'Joins the tenancy of Marcus');
    await visit(`tenants/${tenant.contact_id}`, 'Employment Pass');
    await open('Edit Tenant', 'Basic Tenant Details');
    await open('Assign Room', 'Already assigned');

    await visit('vendors', 'No vendors found.');
    await open('New Vendor', 'Basic Vendor Details');
    await visit(`agents/${property.acquisition_agent_id}`, 'View Property');
  });
}
