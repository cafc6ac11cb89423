import { formatAddress, formatBirthDate, formatNumericDay } from './contact-text';

describe('a date of birth', () => {
  it.each([
    [7, 3, 1990, '07/03/1990'],
    [7, 3, null, '07 Mar'],
    [null, 3, 1990, 'Mar 1990'],
    [null, null, 1990, '1990'],
    [7, null, 1990, 'Day 7, 1990'],
    [null, null, null, ''],
  ])('shows what is known of day %s, month %s, year %s', (day, month, year, text) => {
    const birth = { contact_birth_day: day, contact_birth_month: month, contact_birth_year: year };
    expect(formatBirthDate(birth, formatNumericDay)).toBe(text);
  });
});

describe('an address', () => {
  it.each([
    ['12', '03', '10 Anson Road, #12-03, 079903'],
    ['#12', '03', '10 Anson Road, #12-03, 079903'],
    ['12', null, '10 Anson Road, Floor 12, 079903'],
    [null, '03', '10 Anson Road, Unit 03, 079903'],
    [null, null, '10 Anson Road, 079903'],
  ])('shows floor %s and unit %s', (floor, unit, text) => {
    expect(formatAddress({ street: '10 Anson Road', floor, unit, postalCode: '079903' })).toBe(
      text,
    );
  });
});
