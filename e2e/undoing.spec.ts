import { dayInSingapore } from '../common/calendar.js';
import { lastDayOf, monthOf, shiftMonth } from '../common/months.js';
import { chooseAction, accountFigure, submit } from './support/books.js';
import { expect, testWithOwnProduct } from './support/fixtures.js';
import { button, card, fill, signIn } from './support/steps.js';
import { expectAccessible } from './support/accessibility.js';

const test = testWithOwnProduct();

const TODAY = dayInSingapore();
const MONTH = monthOf(TODAY);
const NEXT = shiftMonth(MONTH, 1);

test('mistakes with a tenancy and its money are undone', async ({ page, api }) => {
  const lease = { start_date: '2020-01-01', end_date: '2099-12-31', bill_from: '2099-01-01' };
  const property = await api.createProperty({
    specs_total_cmr: 3,
    specs_total_stu: 0,
    lease: { ...lease, monthly_rent: 4200 },
  });
  const rooms = await api.createRooms(property);
  const letTo = (name: string, terms: object = {}) =>
    api.send('POST', 'tenancies', {
      room_id: rooms.shift().id,
      tenants: [{ contact_first_name: name }],
      start_date: `${MONTH}-01`,
      end_date: lastDayOf(shiftMonth(MONTH, 11)),
      monthly_rent: 1200,
      security_deposit: 1000,
      ...terms,
    });
  const aisha = await letTo('Aisha', { deposit_paid_date: `${MONTH}-01` });
  const ben = await letTo('Ben', { start_date: `${NEXT}-01` });
  const act = (action: string, body: object) =>
    api.send('POST', `tenancies/${aisha.id}/${action}`, body);

  const dialog = page.getByRole('dialog');
  const effects = dialog.getByRole('status', { name: 'What this will do' });
  await signIn(page);

  await test.step('the edit form asks about a lower deposit', async () => {
    await page.goto(`/aliens/tenancies/${aisha.id}`);
    await button(page, 'Edit Tenancy').click();
    // Typing a higher sum passes through lower ones, whose question about the excess must then go.
    await fill(dialog, { 'Security Deposit': '11' });
    await fill(dialog, { 'Security Deposit': '1100' });
    await submit(page, 'Save Changes');
    await expect(accountFigure(page, 'Deposit Held')).toHaveText('$1,100.00');

    await button(page, 'Edit Tenancy').click();
    await fill(dialog, { 'Security Deposit': '900' });
    await button(dialog, 'Save Changes').click();
    await expectAccessible(page, 'Choose one');
    await expect(dialog.getByRole('radio', { name: /owed back/ })).toBeFocused();
    await dialog.getByRole('radio', { name: /never paid/ }).check();
    await submit(page, 'Save Changes');
    await expect(accountFigure(page, 'Deposit Held')).toHaveText('$900.00');
    await expect(accountFigure(page, 'Balance')).toHaveText('$0.00');
  });

  await api.send('POST', 'rent-runs', { month: NEXT });
  await api.send('POST', 'receipts', { tenancy_id: aisha.id, date: TODAY, amount: 2400 });
  await api.send('POST', 'receipts', { tenancy_id: ben.id, date: TODAY, amount: 1000 });

  await test.step('what is owed back of a deposit is refunded, and the refund undone', async () => {
    await page.reload();
    await chooseAction(page, 'Change Deposit');
    await fill(dialog, { 'Security Deposit': '700', Reason: 'Agreed' });
    await dialog.getByRole('radio', { name: /owed back/ }).check();
    await expect(effects).toContainText('The tenant owes less$200.00');
    await expectAccessible(page, 'What about the other $200.00?');
    await submit(page, 'Change Deposit');

    await chooseAction(page, 'Refund Credit');
    await expectAccessible(page, 'Credit left');
    await submit(page, 'Raise Refund');
    await expectAccessible(page, 'Refund of credit');
    await button(page, 'Void').click();
    await fill(dialog, { Reason: 'She will use it for rent' });
    await submit(page, 'Void Bill');
  });

  await test.step('a notice and a change of room are undone', async () => {
    await act('notice', { move_out_date: lastDayOf(MONTH) });
    await page.goto(`/aliens/tenancies/${aisha.id}`);
    await chooseAction(page, 'Undo Notice');
    await expect(effects).toContainText('The tenant owes more$1,200.00');
    await expectAccessible(page, 'What this will do');
    await submit(page, 'Undo Notice');

    const move = { room_id: rooms[0].id, move_date: `${NEXT}-01`, monthly_rent: 1500 };
    const moved = await act('change-room', move);
    await api.send('POST', 'rent-runs', { month: NEXT });
    await page.goto(`/aliens/tenancies/${moved.id}`);
    await chooseAction(page, 'Undo Room Change');
    await expect(effects).toContainText('The tenant owes less$300.00');
    await expectAccessible(page, 'What this will do');
    await submit(page, 'Undo Room Change');
    await expectAccessible(page, 'It runs until');
    await expect(accountFigure(page, 'Balance')).toContainText('$200.00');
  });

  await test.step('an invoiced booking is cancelled', async () => {
    await page.goto(`/aliens/tenancies/${ben.id}`);
    await button(page, 'Delete').click();
    await button(page, 'Cancel Tenancy').click();
    await expect(effects).toContainText('The tenant owes less$2,200.00');
    await expect(effects).toContainText('Afterwards the tenant is $1,000.00 in credit.');

    const meanwhile = { tenancy_id: ben.id, date: TODAY, amount: 50 };
    const receipt = await api.send('POST', 'receipts', meanwhile);
    await expect(effects).toContainText('Afterwards the tenant is $1,050.00 in credit.');
    await api.send('POST', `receipts/${receipt.id}/void`, { reason: 'Entered twice' });
    await expect(effects).toContainText('Afterwards the tenant is $1,000.00 in credit.');

    await fill(dialog, { Reason: 'The job offer was withdrawn' });
    await expectAccessible(page, 'What this will do');
    await submit(page, 'Cancel the Tenancy');
    await expectAccessible(page, '$1,000.00 is owed back.');
    await expect(button(card(page, 'Account'), 'Refund Credit')).toBeVisible();
  });
});
