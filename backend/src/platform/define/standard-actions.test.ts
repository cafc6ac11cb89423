import { given, record } from '../../../test/decisions.js';
import { keyLoanRecord, keyLoans } from '../../../test/sample-record.js';
import { roomRecord } from '#modules/leasing';
import { contactRecord } from '#modules/people';
import { propertyRecord } from '#modules/portfolio';

const { create, correct, handOut, writeOff } = keyLoans.actions;

const contact = (contact_type, ...later) =>
  record(contactRecord, { ContactCreated: { contact_type, contact_first_name: 'Ali' } }, ...later);

const property = record(propertyRecord, { PropertyCreated: { landlords: [] } });
const vendor = contact('Vendor');
const room = record(roomRecord, { RoomCreated: { property_id: property.id } });
const references = { property_id: property.id, vendor_id: vendor.id, room_id: room.id };
const fields = { purpose: 'Painting', priority: 'urgent', ...references };
const aLoan = (...later) => record(keyLoanRecord, { KeyLoanCreated: fields }, ...later);

const HANDED_OUT = { KeyLoanHandedOut: {} };

describe('creating a plain record', () => {
  it('records the given fields under the next number, in the initial status', async () => {
    const { events, state } = await given(property, room, vendor, aLoan()).when(create, fields);

    expect(events).toEqual([{ KeyLoanCreated: { number: 2, ...fields } }]);
    expect(state.status).toBe('requested');
  });

  it('takes no read-only field from a request', async () => {
    const body = { ...fields, status: 'lost', fine: 5 };
    const { events } = await given(property, room, vendor).when(create, body);

    expect(events).toEqual([{ KeyLoanCreated: { number: 1, ...fields } }]);
  });

  it.each([
    ['is of another type', property, 'Vendor not found'],
    ['belongs to another resource', contact('Landlord'), 'Vendor not found'],
    ['is deleted', contact('Vendor', { ContactDeleted: {} }), 'Vendor not found'],
    [
      'is erased',
      contact('Vendor', { ContactErased: { erased: true } }),
      'An erased contact cannot be linked again',
    ],
  ])('refuses a reference to a record that %s', async (_, other, message) => {
    const outcome = given(property, other).when(create, { ...fields, vendor_id: other.id });

    await expect(outcome).rejects.toMatchObject({ errors: { vendor_id: message } });
  });

  it("applies the resource's own rules", async () => {
    const outcome = given(property, room, vendor).when(create, {
      ...fields,
      witness_id: vendor.id,
    });

    await expect(outcome).rejects.toMatchObject({ errors: { witness_id: 'Not themselves' } });
  });
});

describe('correcting a plain record', () => {
  it('records only what changed, and never a fixed or read-only field', async () => {
    const loan = aLoan();
    const body = { ...fields, purpose: 'Plumbing', property_id: vendor.id, status: 'lost' };

    const { events } = await given(loan, vendor).when(correct, { id: loan.id, ...body });
    expect(events).toEqual([{ KeyLoanCorrected: { purpose: 'Plumbing' } }]);
  });

  it('sees no change in nested values that are sent back', async () => {
    const loan = aLoan({ KeyLoanCorrected: { keys: [{ deposit: 35000 }] } });
    const { events } = await given(loan).when(correct, { id: loan.id, keys: [{ deposit: 350 }] });

    expect(events).toEqual([]);
  });

  it('lets a reference stay whose record has been deleted, but not be newly made', async () => {
    const gone = contact('Other', { ContactDeleted: {} });
    const [witnessed, plain] = [aLoan({ KeyLoanCorrected: { witness_id: gone.id } }), aLoan()];
    const resend = ({ id }) =>
      given(witnessed, plain, gone).when(correct, { id, witness_id: gone.id });

    expect((await resend(witnessed)).events).toEqual([]);
    await expect(resend(plain)).rejects.toThrow('Contact not found');
  });

  it("applies the resource's own rules", async () => {
    const loan = aLoan();
    const outcome = given(loan, vendor).when(correct, { id: loan.id, witness_id: vendor.id });

    await expect(outcome).rejects.toThrow('Not themselves');
  });

  it('is refused in a locked status', async () => {
    const loan = aLoan(HANDED_OUT, { KeyLoanWrittenOff: { fine: 5000 } });
    const outcome = given(loan).when(correct, { id: loan.id, purpose: 'Other' });

    await expect(outcome).rejects.toMatchObject({
      status: 409,
      message: 'Cannot edit KL-0001: it is lost',
    });
  });
});

describe('a transition', () => {
  it('records its event with its input, and changes the status', async () => {
    const loan = aLoan(HANDED_OUT);
    const { events, state } = await given(loan).when(writeOff, { id: loan.id, fine: 50 });

    expect(events).toEqual([{ KeyLoanWrittenOff: { fine: 5000 } }]);
    expect(state).toMatchObject({ status: 'lost', fine: 5000 });
  });

  it('leaves an optional input as it is, and not at its default', async () => {
    const loan = aLoan(HANDED_OUT);
    const { state } = await given(loan).when(keyLoans.actions.return, { id: loan.id });

    expect(state).toMatchObject({ status: 'returned', priority: 'urgent' });
  });

  it('needs its required input', async () => {
    const loan = aLoan(HANDED_OUT);

    await expect(given(loan).when(writeOff, { id: loan.id })).rejects.toThrow('Fine is required');
  });

  it('is refused from another status, which a correction does not change', async () => {
    const loan = aLoan(HANDED_OUT, { KeyLoanCorrected: { purpose: 'Other' } });

    await expect(given(loan).when(handOut, { id: loan.id })).rejects.toMatchObject({
      status: 409,
      message: 'Cannot hand out KL-0001: it is on loan',
    });
  });

  it('is refused when the record has changed since it was opened', async () => {
    const loan = aLoan({ KeyLoanCorrected: { purpose: 'Other' } });

    await expect(given(loan).when(handOut, { id: loan.id, version: 1 })).rejects.toThrow(
      'Someone else changed this key loan after you opened it',
    );
  });
});
