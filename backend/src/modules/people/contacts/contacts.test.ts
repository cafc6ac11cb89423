import { given, record } from '../../../../test/decisions.js';
import { aProperty } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';
import { setContext } from '../../../platform/eventing/commands/command-context.js';
import { SYSTEM, Writer } from '#platform/eventing';
import { vendors } from '../directories/index.js';
import { isValidIdNumber } from './id-numbers.js';
import { withNormalisedPhones } from './phones.js';
import { contactRecord } from './record.js';

const service = useService();
const create = (fields, resource = 'vendors') =>
  service.admin.create(resource, { contact_first_name: 'Wei', ...fields });
const decideCreate = (fields) =>
  given().when(vendors.actions.create, { contact_first_name: 'Wei', ...fields });

it.each([
  ['agents', 'Property Agent', 'Agent'],
  ['vendors', 'Vendor', 'Vendor'],
  ['others', 'Other', 'Contact'],
])('keeps %s in their own directory, from creation to restore', async (resource, type, kind) => {
  const { id, contact_type } = await create({}, resource);
  const inactive = await service.admin.correct(`${resource}/${id}`, { system_status: 'inactive' });
  await service.admin.remove(`${resource}/${id}`);
  const [deleted] = await service.admin.list('deleted', { filter: { resource } });
  await service.admin.create(`${resource}/${id}/restore`);

  expect([contact_type, inactive.system_status, deleted.kind]).toEqual([type, 'inactive', kind]);
  expect(
    await service.admin.list(resource, { filter: { system_status: 'Inactive' } }),
  ).toHaveLength(1);
  expect((await service.admin.delete(`landlords/${id}`)).body.message).toBe('Landlord not found');
});

it('gives a property its agent back when the agent is restored', async () => {
  const property = await service.admin.create(
    'properties',
    aProperty({ agent: { contact_first_name: 'Devi' } }),
  );
  const path = `properties/${property.id}`;
  await service.admin.remove(`agents/${property.agent.id}`);

  const without = await service.admin.correct(path, await service.admin.read(path));
  await service.admin.create(`agents/${property.agent.id}/restore`);

  expect(without.agent).toBeNull();
  expect((await service.admin.read(path)).agent).toEqual(property.agent);
});

describe('alternate contacts', () => {
  const SISTER = {
    alternate_phone_code: '+65',
    alternate_phone: '80000003',
    alternate_relationship: 'Sister',
  };
  const OFFICE = { alternate_email: 'office@example.com' };

  it('are all kept unless blank, and the first is shown on the contact', async () => {
    const contact = await create({
      alternate_contacts: [SISTER, { alternate_phone_code: '+65' }, OFFICE],
    });

    expect(contact).toMatchObject({ ...SISTER, alternate_contacts: [SISTER, OFFICE] });
    expect(await service.admin.correct(`vendors/${contact.id}`, contact)).toEqual(contact);
  });

  it('can be changed in a whole record, through the list or through the first one', async () => {
    const contact = await create(SISTER);
    const put = (body) => service.admin.correct(`vendors/${contact.id}`, body);

    const listed = await put({ ...contact, alternate_contacts: [OFFICE, SISTER] });
    const renamed = await put({ ...listed, alternate_relationship: 'Office' });
    const cleared = await put({ ...renamed, alternate_contacts: null });

    expect(listed).toMatchObject({ ...OFFICE, alternate_phone: null });
    expect(renamed.alternate_contacts).toMatchObject([
      { ...OFFICE, alternate_relationship: 'Office' },
      SISTER,
    ]);
    expect(cleared).toMatchObject({ alternate_contacts: [], alternate_email: null });
  });

  it('need a valid email', async () => {
    const request = {
      contact_first_name: 'A',
      alternate_contacts: [OFFICE, { alternate_email: 'x' }],
    };

    const { errors } = await given()
      .when(vendors.actions.create, request)
      .catch((error) => error);

    expect(errors).toEqual({
      'alternate_contacts.1.alternate_email': 'Invalid email',
    });
  });
});

describe('ID numbers', () => {
  it.each([
    [
      'NRIC',
      ['S1234567D', 't1234567j'],
      ['S1234567A', 'T1234567D', 'F1234567N', 'S123', 'S1234567DD'],
    ],
    ['FIN', ['F1234567N', 'G1234567X', 'M1234567K', 'M0000008J'], ['M0000008M', 'S1234567D']],
    ['UEN', ['59999999C', '202699999E', 'T26LL9999L'], ['202699999A', 'Acme']],
    ['Passport', ['PA0012345'], []],
  ])('of type %s are checked', (type, valid, invalid) => {
    expect([...valid, ...invalid].filter((number) => isValidIdNumber(type, number))).toEqual(valid);
  });

  it('get a warning that does not quote them, when invalid or already in use', async () => {
    const wrong = { contact_id_type: 'NRIC', contact_id_number: 'S1234567A' };
    const first = await create(wrong);
    const second = await create(
      { contact_id_number: 's1234567a', company_registration: '202699999A' },
      'others',
    );

    expect(first.warnings).toEqual([expect.stringContaining('not a valid NRIC')]);
    expect(second.warnings).toEqual([
      `Vendor ${first.contact_id} has the same ID number`,
      expect.stringContaining('not a valid UEN'),
    ]);
    expect(JSON.stringify([first.warnings, second.warnings])).not.toMatch(/1234567/);
  });

  it('get a warning when one request has the same number twice', async () => {
    const twin = { contact_first_name: 'Twin', contact_id_number: 'X1' };
    const property = await service.admin.create(
      'properties',
      aProperty({ landlords: [twin, twin] }),
    );

    expect(property.warnings).toEqual([
      `Landlord ${property.landlords[0].contact_id} has the same ID number`,
    ]);
  });
});

it('warns when the list of alternate contacts overrules an alternate field', async () => {
  const both = (listed, flat) => ({
    alternate_contacts: [{ alternate_phone: listed }],
    alternate_phone: flat,
  });
  const warnings = [
    'The list of alternate contacts was given, so this was ignored: alternate_phone',
  ];
  const created = await decideCreate(both('80000001', '80000002'));
  const vendor = record(contactRecord, ...created.events);
  const correct = (body) => given(vendor).when(vendors.actions.correct, { id: vendor.id, ...body });

  expect(contactRecord.row(created.state)).toMatchObject({ alternate_phone: '80000001' });
  expect(created.warnings).toEqual(warnings);
  expect((await correct(both('80000003', '80000001'))).warnings).toEqual([]);
  expect((await correct(both('80000004', '80000005'))).warnings).toEqual(warnings);
});

describe('a phone', () => {
  const phone = (personal_phone_code, personal_phone) => ({ personal_phone_code, personal_phone });

  it.each([
    ['+65', '+65 9876 5432', '+65', '9876 5432'],
    ['+65', '(65) 8000-0002', '+65', '8000 0002'],
    [null, '6580000003', '+65', '8000 0003'],
    ['+65', '(+65) 9123 4567', '+65', '9123 4567'],
    ['+65', '\u202a+65 9123 4567\u202c', '+65', '9123 4567'],
    ['65', '91234567', '+65', '9123 4567'],
    ['+65', '0060 12 345 6789', '+60', '12 345 6789'],
    ['+60', '012-345 6789', '+60', '12 345 6789'],
  ])('typed as %s %s is %s %s', (code, number, ...expected) => {
    expect(withNormalisedPhones(phone(code, number))).toEqual(phone(...expected));
  });

  it.each([
    ['+65', '65123456'],
    [null, '9123-4567'],
    [null, '+6591234567'],
    ['+39', '06 1234 5678'],
    ['+1 242', '359 1234'],
    ['+65', '61234567 x12'],
    ['+65', '91234567 / 81234567'],
    ['+999', '12345678'],
  ])('typed as %s %s is left unchanged', (code, number) => {
    expect(withNormalisedPhones(phone(code, number))).toEqual(phone(code, number));
  });

  it('is kept with a warning if it is invalid', async () => {
    const { state, warnings } = await decideCreate({
      ...phone('+65', 'abc'),
      alternate_phone: '9123',
    });

    expect(state.personal_phone).toBe('abc');
    expect(warnings).toEqual([
      expect.stringContaining('has a phone that is not a valid number'),
      expect.stringContaining("has an alternate contact's phone that is not"),
    ]);
  });

  it('is shown normalised if it was stored as typed, and sending it back changes nothing', async () => {
    const { id, ...made } = await create({ alternate_phone_code: '+65', alternate_phone: '1' });
    const alternate_contacts = [{ ...made.alternate_contacts[0], alternate_phone: '6580000003' }];
    const data = { ...phone('+65', '+60 12-345 6789'), alternate_contacts };
    const command = {};
    setContext(command, SYSTEM);
    await service.app.get(Writer).commit(command, async (work) => {
      await work.load(contactRecord, { id });
      return work.record(contactRecord, id, [{ type: 'ContactCorrected', data }]).id;
    });
    const path = `vendors/${id}`;

    const shown = await service.admin.read(path);
    expect(shown).toMatchObject({ ...phone('+60', '12 345 6789'), alternate_phone: '8000 0003' });
    expect((await service.admin.correct(path, shown)).version).toBe(shown.version);
    expect(await service.admin.correct(path, { personal_phone: '013-345 6789' })).toMatchObject(
      phone('+60', '13 345 6789'),
    );
  });
});
