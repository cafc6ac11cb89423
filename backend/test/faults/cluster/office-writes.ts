import { freshCode, inDays } from '../../examples.js';
import { formWith } from '../../sample-files.js';
import { write } from './writes.js';

export const openTicket = ({ id, property_id }) =>
  write('ticket', (title) => ({
    request: ['POST', 'tickets', { title, property_id, tenancy_id: id }],
  }));

/** This also emails the tenant. */
export const startTicket = ({ id }) =>
  write('ticket start', () => ({
    target: id,
    losesAnswer: true,
    request: ['POST', `tickets/${id}/start`, undefined],
  }));

export const orderWork = ({ id, property_id }) =>
  write('work order', (title) => ({
    request: ['POST', 'maintenance', { title, property_id, ticket_id: id }],
  }));

export const completeWork = ({ id }) =>
  write('completion', () => ({ target: id, request: ['POST', `maintenance/${id}/complete`, {}] }));

export const enquire = () =>
  write('enquiry', (name) => ({ request: ['POST', 'enquiries', { name, phone: '8000 0741' }] }));

/** With a booking fee, which must be refused with the hold if somebody else has the room. */
export const holdRoom = ({ id }, room, from, to, clock) =>
  write('hold', (reference) => {
    const stay = { room_id: room.id, move_in_date: inDays(from), move_out_date: inDays(to) };
    const fee = { date: clock.inDays(0), amount: 200, reference };
    return {
      target: id,
      mayBeRefused: true,
      request: ['POST', `enquiries/${id}/hold`, { ...stay, hold_until: clock.inDays(90), fee }],
    };
  });

export const requestSignature = ({ id }) =>
  write('signature request', (name) => ({
    target: id,
    losesAnswer: true,
    request: ['POST', `documents/${id}/request-signatures`, { signers: [{ name }] }],
  }));

/** A signer's page has no idempotency key, so a repeat is told that they have signed. */
export const sign = ({ signer_id, token, name }) =>
  write('signature', () => ({
    target: signer_id,
    repeatGets: 'You have already signed',
    request: ['POST', 'signing/sign', { token, name }],
  }));

/** One unit with two rooms that are let. Its import takes several commits. */
export const importRentRoll = () =>
  write('import', (key) => {
    const terms = `1000,${inDays(-900)},${inDays(900)}`;
    const rows = [
      'Property Code,Unit,Owner,LL Rent,LL Start,LL End,Room,Tenant,Rent,Start,End',
      `${freshCode()},${key},Rita ${key},${terms},CR1,Ana ${key},${terms}`,
      `,,,,,,CR2,Ben ${key},${terms}`,
    ];
    return { request: ['POST', 'imports/rent-roll', formWith('Rent roll.csv', rows.join('\n'))] };
  });
