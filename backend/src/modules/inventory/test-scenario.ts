export default async function fitOut({ admin, records }) {
  const { property, rooms } = records;
  const vendor = await admin.create('vendors', { contact_first_name: 'Example Furniture' });
  const place = { property_id: property.id };
  const days = { start_date: '2027-06-01', end_date: '2027-06-14' };
  const date = '2026-03-18';

  async function walk(resource, body, change, steps = []) {
    const path = `${resource}/${(await admin.create(resource, body)).id}`;
    await admin.correct(path, change);
    for (const [step, input] of steps) await admin.create(`${path}/${step}`, input);
    return admin.read(path);
  }

  const renovation = await walk(
    'renovations',
    { ...place, ...days, title: 'Repaint', budget: 9000, room_ids: [rooms[0].id] },
    { budget: 10000, description: 'Two coats' },
    [['cancel', { reason: 'No painter' }], ['reopen'], ['complete'], ['reopen']],
  );
  await walk('renovations', { ...place, ...days, title: 'Retile', budget: 0 }, { budget: 1 }, [
    ['start'],
  ]);

  const bulbs = await walk(
    'supplies',
    { name: 'Bulb', unit: 'piece' },
    { reorder_level: 4, notes: 'E27' },
  );
  const beds = { description: 'Bed', kind: 'asset', category: 'bed', quantity: 4, unit_price: 350 };
  const lines = [
    { ...beds, room_ids: [rooms[0].id] },
    { description: 'Bulb', kind: 'supply', supply_id: bulbs.id, quantity: 10, unit_price: 4.5 },
  ];
  const arrive = (...quantities) => [
    'receive',
    {
      date,
      reference: 'DO-17',
      lines: quantities.map((quantity, index) => ({ line: index + 1, quantity })),
    },
  ];
  const order = await walk(
    'procurements',
    { ...place, vendor_id: vendor.id, lines: [beds] },
    { lines, expected_date: date, notes: 'Use the service lift' },
    [
      ['cancel', { reason: 'Too dear' }],
      ['revise'],
      ['approve'],
      ['close'],
      ['reopen'],
      arrive(3, 10),
      ['set-renovation', { renovation_id: renovation.id }],
      arrive(1),
    ],
  );
  const deliveries = await admin.list('deliveries', { filter: { procurement_id: order.id } });
  await admin.create(`deliveries/${deliveries[1].id}/void`, { reason: 'Counted twice' });
  await admin.create(`procurements/${order.id}/close`, { reason: 'Out of stock' });
  await admin.create('procurements', { vendor_id: vendor.id, lines: [beds] });

  const use = { ...place, supply_id: bulbs.id, date, kind: 'used', quantity: 2 };
  await walk('stock-movements', use, { quantity: 3, notes: 'Corridor' });
  await admin.create('supplies', { name: 'Bleach', unit: 'bottle' });

  const fridge = await walk(
    'assets',
    { ...place, name: 'Fridge', category: 'appliance', owner: 'landlord', purchase_date: date },
    { cost: 799.9, serial_number: 'FR-2291', warranty_end: '2028-03-17', notes: 'Left hinge' },
    [['move', { room_id: rooms[0].id }], ['dispose', { reason: 'Leaks' }], ['reinstate']],
  );
  await admin.create('maintenance', {
    ...place,
    title: 'Regas the fridge',
    asset_id: fridge.id,
    renovation_id: renovation.id,
  });
  await admin.create('assets/bulk', { room_ids: [rooms[0].id], items: [{ name: 'Lamp' }] });
}
