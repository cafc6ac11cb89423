import { given } from '../../../../test/decisions.js';
import { aProperty, LEASE } from '../../../../test/examples.js';
import { useService } from '../../../../test/service.js';
import { properties } from './index.js';

const service = useService();

async function refusal(body, headers?) {
  const before = await service.eventCount();
  const { status, body: answer } = await service.admin.post('properties', body, headers);

  expect(await service.eventCount()).toBe(before);
  return { status, ...answer };
}

/** For input that validation refuses before the decision queries a table. */
const validationError = (body) =>
  given()
    .when(properties.actions.create, body)
    .catch(({ status, message, errors }) => ({ status, message, errors }));

it('names every missing field at once', async () => {
  const { status, errors } = await refusal({ lease: {}, landlords: [], agent: {} });

  expect(status).toBe(400);
  expect(errors).toEqual({
    property_code: 'Property code is required',
    property_name: 'Property name is required',
    property_type: 'Property type is required',
    'agent.contact_first_name': 'Agent first name required',
    'lease.start_date': 'Start date is required',
    'lease.end_date': 'End date is required',
    'lease.monthly_rent': 'Monthly rent is required',
    landlords: 'At least one landlord is required',
  });
});

it.each([
  ['property_code', 'ABCD', 'Property code must be 3 characters or less'],
  ['property_code', 12, 'Property code must be text'],
  ['property_code', '\u200b', 'Property code is required'],
  ['property_name', '   ', 'Property name is required'],
  ['property_name', 'a\u0000b', 'Property name contains a character that cannot be stored'],
  ['property_name', 'half \ud83d', 'Property name contains a character that cannot be stored'],
  ['property_name', { $ne: 1 }, 'Property name must be text'],
  ['property_name', 'x'.repeat(201), 'Property name must be 200 characters or less'],
  ['property_floor_number', '8', 'Floor must be exactly 2 digits'],
  ['property_unit_number', '3', 'Unit must be at least 2 digits'],
  ['operational_status', 'sold', 'Status must be one of: active, renovation, inactive'],
  ['specs_total_cmr', 1.5, 'Common rooms must be a whole number'],
  ['specs_total_cmr', '2', 'Common rooms must be a number'],
  ['specs_total_cmr', 1e21, 'Common rooms must be at most 99'],
  ['specs_total_sqft', -1, 'Total sqft must be positive'],
  ['acquisition_agent_id', 'nobody', 'Agent must be a UUID'],
  ['lease', [], 'Lease must be an object'],
  ['lease', undefined, 'Lease is required'],
  ['landlords', { contact_first_name: 'A' }, 'Landlords must be a list'],
  ['landlords', [null], 'Each entry of Landlords must be an object'],
  ['landlords', [[]], 'Each entry of Landlords must be an object'],
])('refuses %s = %j', async (field, value, message) => {
  expect(await validationError(aProperty({ [field]: value }))).toEqual({
    status: 400,
    message,
    errors: { [field]: message },
  });
});

it('refuses an agent who does not exist', async () => {
  const body = aProperty({ acquisition_agent_id: '00000000-0000-4000-8000-000000000000' });

  expect(await refusal(body)).toEqual({
    status: 400,
    message: 'Agent not found',
    errors: { acquisition_agent_id: 'Agent not found' },
  });
});

it.each([
  [
    'start_date',
    '2026-02-29',
    'Start date must be a real date from 1900 to 2199, written YYYY-MM-DD',
  ],
  [
    'start_date',
    '0000-01-01',
    'Start date must be a real date from 1900 to 2199, written YYYY-MM-DD',
  ],
  [
    'start_date',
    '2026-01-01T00:00:00Z',
    'Start date must be a real date from 1900 to 2199, written YYYY-MM-DD',
  ],
  ['monthly_rent', 0, 'Monthly rent must be positive'],
  ['monthly_rent', 0.5, 'Monthly rent must be at least 1'],
  ['monthly_rent', 10.005, 'Monthly rent can have at most 2 decimals'],
  ['monthly_rent', 1e308, 'Monthly rent must be at most 9,999,999.99'],
  ['payment_day', 32, 'Payment day must be at most 31'],
])('refuses a lease with %s = %j', async (field, value, message) => {
  const { status, errors } = await validationError(
    aProperty({ lease: { ...LEASE, [field]: value } }),
  );

  expect([status, errors]).toEqual([400, { [`lease.${field}`]: message }]);
});

it('refuses a lease that ends before it starts', async () => {
  const { status, errors } = await refusal(
    aProperty({ lease: { ...LEASE, end_date: '2025-06-30' } }),
  );

  expect([status, errors]).toEqual([
    400,
    { 'lease.end_date': 'End date cannot be before start date' },
  ]);
});

const NAMED = { contact_first_name: 'A' };

it.each([
  [[NAMED, {}], { 'landlords.1.contact_first_name': 'First name is required' }],
  [[{ ...NAMED, personal_email: 'a@' }], { 'landlords.0.personal_email': 'Invalid email' }],
  [
    [{ ...NAMED, contact_birth_day: 30, contact_birth_month: 2 }],
    { 'landlords.0.contact_birth_day': 'Date of birth must be a real date' },
  ],
  [
    [
      { ...NAMED, main_landlord: true },
      { ...NAMED, main_landlord: true },
    ],
    { landlords: 'Only one landlord can be the main one' },
  ],
])('refuses the landlords %j', async (landlords, expected) => {
  const { status, errors } = await refusal(aProperty({ landlords }));

  expect([status, errors]).toEqual([400, expected]);
});

it.each([
  ['malformed JSON', '{"property_code": ', 400],
  ['a list', '[]', 400],
  ['a bare value', 'null', 400],
  ['bytes that are not UTF-8', Buffer.from('{"property_name":"\xe9"}', 'latin1'), 400],
  ['more than 1 MB', JSON.stringify({ property_notes: 'x'.repeat(1024 * 1024) }), 413],
])('refuses a body of %s', async (_, body, expected) => {
  const { status, errors } = await refusal(body);

  expect([status, Object.keys(errors)]).toEqual([expected, ['body']]);
});

it('refuses a body that is not sent as JSON', async () => {
  const { status } = await refusal(JSON.stringify(aProperty()), { 'Content-Type': 'text/plain' });

  expect(status).toBe(415);
});

it('refuses a value that is nested absurdly deep', async () => {
  const deep = '['.repeat(100_000) + ']'.repeat(100_000);
  const { status, errors } = await refusal(`{"property_type": ${deep}, "landlords": ${deep}}`);

  expect(status).toBe(400);
  expect(Object.keys(errors)).toEqual(expect.arrayContaining(['property_type', 'landlords']));
});

it.each(['nonsense', 'R-0001', 'P-99999999999', '%00'])('refuses the id %s', async (id) => {
  const { status, body } = await service.admin.get(`properties/${id}`);

  expect([status, Object.keys(body.errors)]).toEqual([400, ['id']]);
});

it('refuses an id that cannot be decoded', async () => {
  expect((await service.admin.get('properties/%E0%A4%A')).status).toBe(400);
});

it('answers 404 for a well-formed id that no property has', async () => {
  const { status, body } = await service.admin.put('properties/P-0404', {});

  expect([status, body]).toEqual([404, { message: 'Property not found' }]);
});
