import { paymentReference } from '#common/payment-reference';
import { invoiceNumbersIn, mentionsReturn, payerIn, referencesIn } from './description.js';
import { NameIndex } from './name-index.js';

describe('a payment reference', () => {
  it('never changes for a number', () => {
    expect([1, 12, 123456].map(paymentReference)).toEqual(['RL00001B', 'RL00012N', 'RL123456R']);
  });

  it.each(['RL00012N', 'rent rl 00012 n march', 'OTHR-RL-000-12-N', 'OTHRRL00012N'])(
    'is found in %p',
    (text) => expect(referencesIn(text)).toEqual(['RL00012N']),
  );

  it.each([
    'rent 2026',
    'RL00021N',
    'RL00013N',
    'RL00012',
    'RL00012NOV',
    'CARL00012N',
    'RL000012N',
  ])('is not found in %p', (text) => expect(referencesIn(text)).toEqual([]));
});

it('finds only complete invoice numbers', () => {
  expect(invoiceNumbersIn('inv 000002, INV-000010 5 and inv000011')).toEqual([2, 10, 11]);
  expect(invoiceNumbersIn('inv 2 INV-00000212 INV-000002A ERINV000002')).toEqual([]);
});

it('extracts the same payer from differently worded descriptions', () => {
  expect(payerIn('Incoming PayNow From: JOSE MUNOZ OTHR room for May')).toBe('jose munoz');
  expect(payerIn('rent apr 2026 FAST PAYMENT JOSE MUNOZ')).toBe('jose munoz');
  expect(payerIn('FAST PAYMENT 20260312')).toBeNull();
});

it('finds whole names, in any order and without their accents', () => {
  const index = new NameIndex(
    ['José Muñoz', 'Mei Ling Tan', "Aoife O'Brien", 'Weiming Lee'].map((name) => ({ name })),
  );
  const found = (text) => index.namedIn(text).map(({ name }) => name);

  expect(found('From: MUNOZ JOSE')).toEqual(['José Muñoz']);
  expect(found('TAN MEILING and AOIFE OBRIEN')).toHaveLength(2);
  expect(found('LEE WEI MING')).toEqual(['Weiming Lee']);
  expect(found('JOSE TAN')).toEqual([]);
});

it.each([
  ['FARID B OSMAN', 'Farid bin Osman'],
  ['FARID BIN OSMAN', 'Farid B. Osman'],
  ['NUR AIN BTE MOHD SALLEH', 'Nur Ain binte Mohamed Salleh'],
  ['KAVITHA RAMASAMY', 'Kavitha d/o Ramasamy'],
  ['YEO SHU FEN', 'Rachel Yeo Shu Fen'],
  ['YEO SHUFEN', 'Yeo Shu Fen, Rachel'],
  ['EXAMPLE TRADING', 'Example Trading Pte. Ltd.'],
])('matches the text %p with the name %p', (text, name) => {
  expect(new NameIndex([{ name }]).namedIn(`FAST from ${text} OTHR rent`)).toEqual([{ name }]);
});

it.each([
  ['ALI B OSMAN', 'Farid bin Osman'],
  ['LIM SHU FEN', 'Rachel Yeo Shu Fen'],
  ['TAN SIEW LING', 'Mei Ling Tan'],
  ['WANG LEI', 'Wang Bin'],
  ['OTHER TRADING PTE LTD', 'Example Trading Pte Ltd'],
])('does not match the text %p with the name %p', (text, name) => {
  expect(new NameIndex([{ name }]).namedIn(text)).toEqual([]);
});

it('detects a return by whole words only, and leaves those words out of the payer', () => {
  const texts = ['RETURNED CHEQUE', 'GIRO RTN0012', 'FAST-Reversal', 'RETURNING TENANT', 'BURTN'];

  expect(texts.map(mentionsReturn)).toEqual([true, true, true, false, false]);
  expect(payerIn('FAST RETURN JOSE MUNOZ')).toBe('jose munoz');
});
