import { aProperty, namesOf } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const newProperty = () => service.admin.create('properties', aProperty());
const reread = ({ id }) => service.admin.read(`properties/${id}`);
const create = (fields) =>
  service.admin.create('landlords', { contact_first_name: 'Arjun', ...fields });

it('links a new landlord to properties without changing their main landlords', async () => {
  const properties = [await newProperty(), await newProperty()];
  const landlord = await create({
    company_name: 'Nair Holdings',
    property_ids: properties.map(({ id }) => id),
  });

  expect(landlord.type).toBe('Corporate');
  expect(landlord.properties.map(({ id, main_landlord }) => [id, main_landlord])).toEqual(
    properties.map(({ id }) => [id, false]),
  );
  expect(namesOf((await reread(properties[0])).landlords)).toEqual(['Mei Ling Tan*', 'Arjun']);
  expect(
    await service.admin.list('landlords', { filter: { property_id: properties[1].id } }),
  ).toHaveLength(2);
});

it('moves a landlord between properties, and shows the earlier property with as_of', async () => {
  const [from, to] = [await newProperty(), await newProperty()];
  const landlord = await create({ property_ids: [from.id] });

  const moved = await service.admin.correct(`landlords/${landlord.id}`, { property_ids: [to.id] });

  expect(moved.properties.map(({ id }) => id)).toEqual([to.id]);
  expect(
    await service.admin.read(`landlords/${landlord.id}?as_of=${landlord.system_created_at}`),
  ).toEqual(landlord);
});

it("does not unlink a property's only landlord", async () => {
  const { landlords } = await newProperty();
  const { status, body } = await service.admin.put(`landlords/${landlords[0].id}`, {
    property_ids: [],
  });

  expect([status, body.message]).toEqual([409, expect.stringContaining('left without a landlord')]);
});

it.each([[['nope']], ['nope'], [[crypto.randomUUID()]]])(
  'refuses the properties %j',
  async (property_ids) => {
    const { status, body } = await service.admin.post('landlords', {
      contact_first_name: 'A',
      property_ids,
    });

    expect([status, Object.keys(body.errors)]).toEqual([400, ['property_ids']]);
  },
);

it("deletes a landlord's links with the landlord, and the property can still be corrected", async () => {
  const property = await newProperty();
  const path = `landlords/${property.landlords[0].id}`;
  const preview = await service.admin.read(`${path}/deletion-preview`);
  await service.admin.remove(path);

  const orphaned = await reread(property);
  await service.admin.correct(`properties/${property.id}`, { ...orphaned, property_notes: 'Sold' });
  await create({ property_ids: [property.id] });
  await service.admin.create(`${path}/restore`);

  expect(preview.map(({ label }) => label)).toEqual(['1 landlord link']);
  expect(orphaned.landlords).toEqual([]);
  expect(namesOf((await reread(property)).landlords)).toEqual(['Arjun*', 'Mei Ling Tan']);
});

it('needs a landlord to be restored before a property that was deleted earlier', async () => {
  const property = await newProperty();
  const [landlord] = property.landlords;
  await service.admin.remove(`properties/${property.id}`);
  await service.admin.remove(`landlords/${landlord.id}`);

  const tooEarly = await service.admin.post(`properties/${property.id}/restore`);
  const alone = await service.admin.create(`landlords/${landlord.id}/restore`);
  const restored = await service.admin.create(`properties/${property.id}/restore`);

  expect(tooEarly.body.message).toContain(`Mei Ling Tan (${landlord.contact_id}) is still deleted`);
  expect(alone.properties).toEqual([]);
  expect(restored.landlords).toEqual(property.landlords);
  expect((await service.verify()).differences).toEqual([]);
});
