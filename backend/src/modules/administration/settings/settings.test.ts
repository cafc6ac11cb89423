import { aJpeg, aPng } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';

const service = useService();

const PIXEL = aPng(1, 1);
const asPng = (content) => `data:image/png;base64,${Buffer.from(content).toString('base64')}`;

it('starts blank, accepts only one of two concurrent first saves, and lets a viewer read', async () => {
  const viewer = await service.signInAs('viewer');
  const blank = await viewer.read('settings');
  expect(blank).toMatchObject({ version: 0, operator_name: null, logo_checksum: null });

  const save = () => service.admin.put('settings', { ...blank, operator_name: 'Example Living' });
  const answers = await Promise.all([save(), save()]);

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await viewer.read('settings')).toMatchObject({
    version: 1,
    operator_name: 'Example Living',
  });
});

it('keeps the fields that a change omits, and records nothing when nothing changes', async () => {
  const saved = await service.admin.correct('settings', { operator_address: '1 Example Road' });

  expect(saved.operator_name).toBe('Example Living');
  expect(await service.admin.correct('settings', saved)).toEqual(saved);
  expect((await service.admin.read('settings/history')).at(-1).changes).toMatchObject([
    { label: 'Address', before: null, after: '1 Example Road' },
  ]);
});

it.each([
  ['9123 4567', '+6591234567'],
  ['+65 8123-4567', '+6581234567'],
  ['6591234567', '+6591234567'],
  ['202699999e', '202699999E'],
  ['T26LL9999LA01', 'T26LL9999LA01'],
])('stores the PayNow proxy %s as %s', async (typed, stored) => {
  const saved = await service.admin.correct('settings', { paynow_proxy: typed });

  expect([saved.paynow_proxy, saved.warnings]).toEqual([stored, undefined]);
});

it.each([
  ['paynow_proxy', '61234567'],
  ['paynow_proxy', 91234567],
  ['operator_uen', 'not a UEN'],
])('refuses the %s %j', async (field, value) => {
  const { status, body } = await service.admin.put('settings', { [field]: value });

  expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
});

it.each(['operator_uen', 'paynow_proxy'])('warns of a wrong check letter in %s', async (field) => {
  const saved = await service.admin.correct('settings', { [field]: '202699999A' });

  expect(saved).toMatchObject({
    [field]: '202699999A',
    warnings: [expect.stringContaining('check letter')],
  });
});

describe('the logo', () => {
  it('gets its media type from its content, survives a restart, and can be removed', async () => {
    await service.admin.correct('settings', { logo: asPng(aJpeg()) });
    await service.restart();

    expect(await service.admin.read('settings/logo')).toEqual({
      data_url: `data:image/jpeg;base64,${aJpeg().toString('base64')}`,
    });
    await service.admin.correct('settings', { logo: null });
    expect((await service.admin.get('settings/logo')).status).toBe(404);
  });

  it.each([
    ['an SVG', 415, asPng('<svg xmlns="http://www.w3.org/2000/svg"/>')],
    ['empty', 415, asPng('')],
    ['cut off', 415, asPng(PIXEL.subarray(0, -10))],
    ['too large', 413, asPng(Buffer.concat([PIXEL], 500 * 1024 + 1))],
    ['a file name', 400, 'logo.png'],
  ])('is refused, with the rest of the change, when it is %s', async (_, expected, logo) => {
    const { status, body } = await service.admin.put('settings', { logo, operator_name: 'Other' });

    expect([status, Object.keys(body.errors)]).toEqual([expected, ['logo']]);
    expect((await service.admin.read('settings')).operator_name).toBe('Example Living');
  });
});
