import { overwritesTheirChanges, ownChanges, rebaseChanges } from './own-changes';

const opened = {
  id: 'p',
  version: 1,
  name: 'Marina Court',
  notes: null,
  lease: { id: 'l', version: 1, rent: 6200, payment_day: 1 },
  landlords: [{ landlord_id: 'a', main_landlord: true, name: 'Siti' }],
};

describe("a form's own changes", () => {
  it('are none when it sends back what it was given, in its own shape', () => {
    const landlords = [{ landlord_id: 'a', main_landlord: true }];
    const body = { ...opened, notes: '', agent: undefined, landlords };

    expect(ownChanges(body, opened)).toEqual({});
  });

  it('include a cleared field, an emptied list, a zero and a false', () => {
    const body = { name: null, landlords: [], notes: 0, digital_lock: false };

    expect(ownChanges(body, opened)).toEqual(body);
  });

  it.each([
    [{ personal_phone_code: '+65' }, 'personal_phone'],
    [{ address_floor_number: '12' }, 'address_unit_number'],
    [{ contact_birth_day: 1, contact_birth_month: 2 }, 'contact_birth_year'],
    [{ contact_id_type: 'FIN' }, 'contact_id_number'],
    [{ banking_bank_name: 'DBS' }, 'banking_account_number'],
  ])('take %j along with %s, so that nobody gets half of a value', (rest, field) => {
    const before = { ...opened, ...rest, [field]: 1 };

    expect(ownChanges({ ...before, [field]: 2 }, before)).toEqual({ ...rest, [field]: 2 });
  });

  it('go on top of the latest version of a nested record, and leave its other fields alone', () => {
    const changes = ownChanges({ ...opened, lease: { ...opened.lease, rent: 6300 } }, opened);
    const latest = { ...opened, version: 3, lease: { ...opened.lease, version: 2 } };

    expect(rebaseChanges(latest, changes, opened)).toEqual({
      version: 3,
      lease: { id: 'l', version: 2, rent: 6300 },
    });
  });
});

describe('a list that a colleague changed too', () => {
  const shown = (id, more = {}) => ({ id, tenant_id: id, main_tenant: id === 'a', ...more });
  const sent = (id, more = {}) => ({ tenant_id: id, main_tenant: id === 'a', ...more });
  const combined = (before, mine, theirs) =>
    rebaseChanges({ list: theirs }, { list: mine }, { list: before }).list;

  it('keeps the additions and the removals of both, and nobody twice', () => {
    const [before, theirs] = [[...'abc'], [...'abef']].map((ids) => ids.map((id) => shown(id)));
    const mine = [...'acdf'].map((id) => sent(id));

    expect(combined(before, mine, theirs).map(({ tenant_id }) => tenant_id)).toEqual([...'adfe']);
  });

  it('keeps the edits of both to one entry', () => {
    const [entry] = combined([shown('a')], [sent('a', { end: 2 })], [shown('a', { start: 1 })]);

    expect(entry).toMatchObject({ start: 1, end: 2 });
  });

  it('tells entries without ids apart by their content', () => {
    const [a, b, c] = ['a', 'b', 'c'].map((name) => ({ name }));

    expect(combined([a], [a, b], [a, c])).toEqual([a, b, c]);
    expect(combined(['a'], ['a', 'b'], ['c'])).toEqual(['b', 'c']);
  });

  it('has one main entry, mine, when each side chose another', () => {
    const withMain = (entry, main) =>
      [...'abc'].map((id) => entry(id, { main_tenant: id === main }));
    const lists = [withMain(shown, 'a'), withMain(sent, 'b'), withMain(shown, 'c')];

    expect(combined(...lists).map(({ main_tenant }) => main_tenant)).toEqual([false, true, false]);
  });

  describe('whose entries have no ids', () => {
    const wei = { name: 'Wei', relationship: 'Brother', phone_code: '+65', phone: null };
    const siti = { name: 'Siti', relationship: 'Aunt', phone_code: '+65', phone: '80000002' };
    const reachable = { ...wei, phone: '80000001' };

    it.each([
      ['another field', [{ ...wei, relationship: 'Cousin' }, siti], { relationship: 'Cousin' }],
      ['the name', [{ ...wei, name: 'Wei Ming' }, siti], { name: 'Wei Ming' }],
      ['its place and a field', [siti, { ...wei, relationship: null }], { relationship: null }],
    ])('keeps one entry when they changed %s', (_, theirs, change) => {
      const [before, mine] = [
        [wei, siti],
        [reachable, siti],
      ];

      expect(combined(before, mine, theirs)).toEqual([{ ...reachable, ...change }, siti]);
      expect(overwritesTheirChanges(mine, before, theirs)).toBe(false);
    });

    it('gives my edit to nobody who has taken the place of the entry', () => {
      expect(combined([wei], [reachable], [siti])).toEqual([reachable, siti]);
      expect(overwritesTheirChanges([reachable], [wei], [siti])).toBe(true);
    });

    it('knows when my edit or my removal replaces their edit', () => {
      const theirs = [{ ...wei, phone: '80000009' }];

      expect(combined([wei], [reachable], theirs)).toEqual([reachable]);
      expect(overwritesTheirChanges([reachable], [wei], theirs)).toBe(true);
      expect(overwritesTheirChanges([], [wei], theirs)).toBe(true);
    });
  });
});
