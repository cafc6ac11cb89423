import { formatDay } from '#common/calendar';
import { booksOf, column } from '../../../../test/books.js';
import { homeWithRooms, inDays, namesOf, termsFor } from '../../../../test/examples.js';
import { exportFile } from '../../../../test/exports.js';
import { importFile } from '../../../../test/imports.js';
import { connectReader, EXAMPLE_QUERIES } from '../../../../test/reporting.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

/** A new tenant, whose own first and last day are counted from today. */
const person = (contact_first_name, from = null, to = null) => ({
  contact_first_name,
  relationship_start_date: from === null ? null : inDays(from),
  relationship_end_date: to === null ? null : inDays(to),
});
const letTo = async (tenants, terms = {}, room?) =>
  books.letRoom({ ...termsFor(-100, 100), tenants, ...terms }, room);
const staysIn = (rows) =>
  rows.map((row) => [row.stay_status, row.stay_start_date, row.stay_end_date]);
const entriesOf = ({ tenants }) => tenants.map(({ tenant_id }) => ({ tenant_id }));

it('gives each tenant their own days and status, in the API and in SQL', async () => {
  const tenancy = await letTo([
    person('Stays'),
    person('Left', null, -1),
    person('Leaves', -200, 0),
    person('Joined', 0, 200),
    person('Joins', 1),
    person('Never', 101),
  ]);
  const expected = [
    ['active', inDays(-100), inDays(100)],
    ['ended', inDays(-100), inDays(-1)],
    ['active', inDays(-100), inDays(0)],
    ['active', inDays(0), inDays(100)],
    ['upcoming', inDays(1), inDays(100)],
    ['cancelled', inDays(101), inDays(100)],
  ];
  const [, left, , joined] = tenancy.tenants;
  for (const { id } of [left, joined]) {
    await service.admin.correct(`tenants/${id}`, { visa_expiry_date: inDays(20) });
  }
  const { rooms } = await service.admin.read(`tenants/${left.id}`);
  const reader = await connectReader(service);
  const inSql = await reader.read(
    `select * from tenancy_tenants where tenancy_id = '${tenancy.id}'`,
  );
  const passes = await reader.read(EXAMPLE_QUERIES['Passes that expire before the tenant leaves']);
  await reader.close();

  expect(staysIn(tenancy.tenants)).toEqual(expected);
  expect(staysIn(inSql).sort()).toEqual(expected.toSorted());
  expect(staysIn(rooms)).toEqual([expected[1]]);
  expect(rooms[0]).toMatchObject({ status: 'active', end_date: inDays(100) });
  expect(column(passes, 'name')).toEqual(['Joined']);
  expect(tenancy.warnings).toEqual([expect.stringMatching(/^The dates of tenant C-\d+ leave/)]);
});

it("lists those who join or leave among the week's moves", async () => {
  const tenancy = await letTo([person('Host'), person('Goes', null, 6), person('Comes', 3)]);
  const renewed = await letTo([person('Renews'), person('Does not', null, 2)], termsFor(-200, 2));
  await books.act(renewed, 'renew', termsFor(3, 300));

  const { agenda } = await service.admin.read('overviews/operational');
  const movesIn = (list, { room }) =>
    agenda[list].items
      .filter((item) => `${item.subject} ${item.detail}`.includes(room.room_number))
      .map((item) => [item.subject, item.due_date]);

  expect(movesIn('move_ins', tenancy)).toEqual([['Comes', inDays(3)]]);
  expect(movesIn('move_outs', tenancy)).toEqual([['Goes', inDays(6)]]);
  expect(movesIn('move_outs', renewed)).toEqual([['Does not', inDays(2)]]);
});

it('finds a room by those who live in it or will, and says why one who left cannot join', async () => {
  const { room_id, tenants } = await letTo([
    person('Ola'),
    person('Quentin', null, -1),
    person('Xavier', 30),
  ]);
  const found = async (q) => column(await service.admin.list('rooms', { filter: { q } }), 'id');
  const again = await service.admin.put(`tenants/${tenants[1].id}`, { room_ids: [room_id] });

  expect([await found('quentin'), await found('xavier')]).toEqual([[], [room_id]]);
  expect(again.body.warnings).toEqual([expect.stringContaining('change their Relationship End')]);
});

describe('the occupancy cap', () => {
  const five = { occupants_number: 5 };
  const seven = (day) => [expect.stringContaining(`7 occupants on ${formatDay(inDays(day))}`)];

  it('counts nobody who has left, until their dates are corrected', async () => {
    const { rooms } = await books.newHome(['CMR', 'CMR']);
    const couple = await letTo(
      [person('A'), person('B', null, -10)],
      { occupants_number: 2 },
      rooms[0],
    );
    const others = await letTo([person('C')], { ...five, ...termsFor(-9, 100) }, rooms[1]);
    const [main, partner] = entriesOf(couple);
    const { body } = await service.admin.put(`tenancies/${couple.id}`, {
      tenants: [main, { ...partner, relationship_end_date: null }],
    });

    expect([others.warnings, body.warnings]).toEqual([undefined, seven(-9)]);
  });

  it('counts somebody from the day on which they join', async () => {
    const { rooms } = await books.newHome(['CMR', 'CMR']);
    await letTo([person('A')], five, rooms[0]);

    expect((await letTo([person('B'), person('C', 20)], {}, rooms[1])).warnings).toEqual(seven(20));
  });

  it('does not warn of days on which a change adds nobody', async () => {
    const { rooms } = await books.newHome(['CMR', 'CMR']);
    await letTo([person('A')], five, rooms[0]);
    await letTo([person('B'), person('C', null, -50)], {}, rooms[1]);
    const [joiner] = (await letTo([person('D')])).tenants;
    const { body } = await service.admin.put(`tenants/${joiner.id}`, { room_ids: [rooms[1].id] });

    expect(body.warnings).toEqual(seven(0));
  });
});

describe('the main tenant or landlord', () => {
  const afterDeletingMain = async (tenancy) => {
    await service.admin.remove(`tenants/${tenancy.tenants[0].id}`);
    return service.admin.get(`tenancies/${tenancy.id}`);
  };

  it.each([
    ['runs', termsFor(-100, 100), 0],
    ['has ended', termsFor(-200, -5), -5],
  ])(
    'is replaced by the next tenant who has not left a tenancy that %s',
    async (_, terms, last) => {
      const tenancy = await letTo(
        [person('A'), person('B', null, -10), person('C', null, last)],
        terms,
      );

      expect(namesOf((await afterDeletingMain(tenancy)).body.tenants)).toEqual(['B', 'C*']);
    },
  );

  it('is a current tenant in preference to a future one', async () => {
    const tenancy = await letTo([person('A', 30), person('B'), person('C', 30), person('D')]);
    expect(namesOf(tenancy.tenants)).toEqual(['A', 'B*', 'C', 'D']);

    await service.admin.remove(`tenants/${tenancy.tenants[1].id}`);
    expect(namesOf((await books.reread(tenancy)).tenants)).toEqual(['A', 'C', 'D*']);
  });

  it('is deleted and restored with a tenancy that all the other tenants have left', async () => {
    const tenancy = await letTo([person('A'), person('B', null, -1)]);

    expect((await afterDeletingMain(tenancy)).status).toBe(404);
    await service.admin.create(`tenants/${tenancy.tenants[0].id}/restore`);
    expect(namesOf((await books.reread(tenancy)).tenants)).toEqual(['A*', 'B']);
  });

  it('is not a tenant who has left, unless the request chooses them', async () => {
    const tenancy = await letTo([person('A'), person('B', null, -1), person('C')]);
    const [, left, stays] = entriesOf(tenancy);
    const put = async (tenants) =>
      (await service.admin.put(`tenancies/${tenancy.id}`, { tenants })).body;

    expect(namesOf((await put([left, stays])).tenants)).toEqual(['B', 'C*']);
    expect((await put([{ ...left, main_tenant: true }, stays])).warnings).toEqual([
      expect.stringContaining('Invoices still go to them'),
    ]);
  });

  it('is replaced by a landlord who has left only with a warning', async () => {
    const landlords = [person('A'), person('B', null, -1), person('C')];
    const { property } = await homeWithRooms(service.admin, [], { landlords });
    await service.admin.remove(`landlords/${property.landlords[0].id}`);

    const after = await service.admin.read(`properties/${property.id}`);
    expect(namesOf(after.landlords)).toEqual(['B', 'C*']);

    const { body } = await service.admin.delete(`landlords/${property.landlords[2].id}`);
    expect(body.warnings).toEqual([expect.stringContaining('has left. Choose another')]);
  });
});

it('renews for those who stay, with the dates that are still to come', async () => {
  const tenancy = await letTo(
    [
      { ...person('Left', null, -1), main_tenant: true },
      person('Stays', -50),
      person('Leaves', null, 150),
    ],
    { occupants_number: 4 },
  );
  const renewal = await books.act(tenancy, 'renew', termsFor(101, 300));

  expect(namesOf(renewal.tenants)).toEqual(['Stays*', 'Leaves']);
  expect(column(renewal.tenants, 'relationship_start_date')).toEqual([null, null]);
  expect(column(renewal.tenants, 'relationship_end_date')).toEqual([null, inDays(150)]);
  expect(renewal.occupants_number).toBe(3);
  expect(renewal.warnings).toEqual([expect.stringContaining('main tenant has left')]);

  const tenants = entriesOf(tenancy).slice(1);
  const { body } = await service.admin.put(`tenancies/${tenancy.id}`, { tenants });
  expect(body.warnings).toEqual([expect.stringContaining(`${renewal.tenancy_id} continues`)]);
});

describe("November's utilities of 700", () => {
  async function sharedAmong(...households) {
    const { property, rooms } = await books.newHome(households.map(() => 'CMR'));
    for (const [index, dates] of households.entries()) {
      const tenants = dates.map((own) => ({ contact_first_name: 'Somebody', ...own }));
      await books.letRoom({ utilities_included: 'No', tenants }, rooms[index]);
    }
    const bill = await service.admin.create('bills', {
      property_id: property.id,
      category: 'utilities',
      date: '2026-12-01',
      amount: 700,
      period_start: '2026-11-01',
      period_end: '2026-11-30',
    });
    return (await service.admin.create(`bills/${bill.id}/recharge`)).recharge;
  }
  const leftInJune = { relationship_end_date: '2026-06-30' };

  it('are not shared by a partner who left in June', async () => {
    const shares = await sharedAmong([{}, leftInJune], ...Array(5).fill([{}]));

    expect(column(shares, 'charged')).toEqual([116.67, 116.67, 116.67, 116.67, 116.66, 116.66]);
    expect(shares[0]).toMatchObject({ occupants: 1, days: 30, occupant_days: 30 });
  });

  it("are shared by each tenant's own days, which the invoice shows", async () => {
    const joined = { relationship_start_date: '2026-11-21' };
    const shares = await sharedAmong([{}, joined], [{}], [leftInJune]);
    const { lines } = await service.admin.read(`invoices/${shares[0].invoice_id}`);

    expect(column(shares, 'occupant_days')).toEqual([40, 30, 0]);
    expect(column(shares, 'charged')).toEqual([400, 300, 0]);
    expect(lines[0].working).toContain('Yours: 2 occupants, for 30 + 10 days = 40');
  });
});

it("exports and reimports the tenants' dates, and refuses dates that do not match", async () => {
  const tenancy = await letTo([person('Ines', -90), person('Ivo'), person('Ida', -80, -10)]);
  const file = await exportFile(service.admin, 'tenancies', { filter: { id: tenancy.id } }, 'csv');
  const withEnds = async (ends) => {
    const place = `${tenancy.property.property_code},${tenancy.room.room_number}`;
    const csv = `Property code,Room,Start date,Co-tenants,Co-tenant relationship ends
${place},${tenancy.start_date},Ida; Ivo,${ends}`;
    return column((await importFile(service.admin, 'tenancies', csv)).body.errors, 'message');
  };

  expect(await withEnds(`${inDays(-10)};`)).toEqual([]);
  expect(await withEnds(`${inDays(-9)};`)).toEqual([expect.stringContaining('in tenancy T-')]);
  expect(await withEnds(inDays(-10))).toEqual([expect.stringContaining('each of the 2')]);
  expect(await withEnds('soon;')).toEqual([expect.stringContaining('soon')]);

  await service.admin.remove(`tenancies/${tenancy.id}`);
  expect((await importFile(service.admin, 'tenancies', file)).body.created).toBe(1);
  const [again] = await service.admin.list('tenancies', { filter: { room_id: tenancy.room_id } });
  expect(staysIn(again.tenants)).toEqual(staysIn(tenancy.tenants));
});
