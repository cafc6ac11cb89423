import { withoutSpans } from '#platform/records';
import { Mentions } from './mentions.js';

function erased(person, text, { isOnAccount = true, others = [] } = {}) {
  const versions = [person].flat().map((one) => ({ contact_first_name: one }));
  const contacts = others.map((name) => ({ id: name, name }));
  return withoutSpans(text, new Mentions(versions, contacts).spansIn(text, isOnAccount));
}

it.each([
  ['Farid bin Osman', 'FAST FARID B OSMAN RENT', 'FAST [erased] RENT'],
  ['Farid bin Osman', 'Rubbish bin', 'Rubbish bin'],
  ['Kavitha d/o Ramasamy', 'From: KAVITHA D/O RAMAS OTHR', 'From: [erased] OTHR'],
  ['Tan Mei Ling', 'PAYNOW OTHRTANMEILING', 'PAYNOW [erased]'],
  ['Tan Mei Ling', 'Tang paid for a meeting', 'Tang paid for a meeting'],
  ["Aoife O'Brien", 'OBRIEN, AOIFE and Aoife’s key', '[erased] and [erased] key'],
  ["Siobhán O'Quigley", 'OTHR O QUIGLEY SIOBHAN', 'OTHR [erased]'],
  ['Tan Meiling', 'TAN MEI LING RENT', '[erased] RENT'],
  ['Muhammad Ali', 'MOHD ALI', '[erased]'],
  ['José Núñez', 'JOSE NUNEZ', '[erased]'],
  ['陈美玲', '租金陈美玲三月', '租金[erased]三月'],
  ['May Wong', 'Rent for May 2026', 'Rent for May 2026'],
  ['May Wong', 'WONG MAY 501-123456-001', '[erased] [erased]'],
  [['Anna Koh', 'Anna Lee'], 'ANNA KOH, now Mrs Lee', '[erased], now Mrs [erased]'],
])('on the account of %s, redacts "%s" to "%s"', (person, text, rest) => {
  expect(erased(person, text)).toBe(rest);
});

it.each([
  ['Lock for Tan Mei Ling', [], 'Lock for [erased]'],
  ['Lock for Mei Ling 0012345678', [], 'Lock for Mei Ling 0012345678'],
  ['TAN MEI LING', ['Tan Mei Ling'], 'TAN MEI LING'],
  ['RACHEL TAN MEI LING', ['Rachel Tan Mei Ling'], 'RACHEL TAN MEI LING'],
])('on another account, redacts only an unshared full name in "%s"', (text, others, rest) => {
  expect(erased('Tan Mei Ling', text, { isOnAccount: false, others })).toBe(rest);
});

it("keeps a co-tenant's account number, unless the erased person has the same number", () => {
  const partner = { id: 'peter', name: 'Peter Ng', banking_account_number: '445-566778-8' };
  const text = 'From 4455667788 and 0012345678';
  const rest = (own) => withoutSpans(text, new Mentions([own], [partner]).spansIn(text, true));

  expect(rest({ contact_first_name: 'May' })).toBe('From 4455667788 and [erased]');
  expect(rest({ contact_first_name: 'May', banking_account_number: '4455667788' })).toBe(
    'From [erased] and [erased]',
  );
});

it('finds a phone, email and passport anywhere, however they are punctuated', () => {
  const mentions = new Mentions(
    [
      {
        contact_first_name: 'Priya',
        personal_phone: '8222 3333',
        personal_email: 'p.n@example.com',
        contact_id_number: 'AB12C345',
      },
    ],
    [],
  );
  const text = 'PAYNOW 82223333 P.N@EXAMPLE.COM ab-12c345';

  expect(withoutSpans(text, mentions.spansIn(text, false))).toBe(
    'PAYNOW [erased] [erased] [erased]',
  );
});
