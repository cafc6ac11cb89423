import { numberReader, readDay, readFlag, readText } from './index.js';

describe('days', () => {
  it.each([
    ...['2026-03-04', '4/3/2026', '04/03/26', '04-03-2026', '4.3.2026', '2026/3/4', '2026年3月4日'],
    ...['4 Mar 2026', '04-MAR-26', '04Mar2026', '4th of March 2026', 'March 4, 2026'],
    ...['Wed, 4 Mar 2026', '4/3/2026 11:59 PM', '2026-03-04 00:00:00', '2026-03-03T16:00:00Z'],
    ...['2026-03-03T16:30:00+0000', '2026-03-03 16:30:00 UTC', '3/3/2026 11:00 AM -05'],
    ...['2026-03-03 23:00Z', '5 Mar 2026 00:30 GMT+9', '2026-03-04T23:59:59.999+08:00'],
    ...['20260304', '04032026', '46085', 20260304, 46085.75],
  ])('reads %p as 4 March 2026', (cell) => expect(readDay(cell)).toBe('2026-03-04'));

  it.each([
    ['31/02/2026', 'is no such date'],
    ['03/15/2026', 'has the month first'],
    ['2026-03-04T25:00Z', 'is no such date'],
    ['2026-03-04 10:00 EST', 'is not a date'],
    ['1,010.10', 'is no such date'],
    ['Mar-26', 'is not a date'],
    ['2026', 'is not a date'],
    ['#REF!', "the spreadsheet's error"],
  ])('refuses %p, and says why', (cell, why) => expect(() => readDay(cell)).toThrow(why));

  it('reads a dash or N/A as no date', () => {
    expect(['', '-', 'N/A'].map(readDay)).toEqual([undefined, undefined, undefined]);
  });
});

describe('numbers', () => {
  const alone = (cell) => numberReader([cell])(cell);

  it.each([
    ...['1200.5', 'S$1,200.50', '$ 1,200.5', 'SGD 1200.50', '1200.50 SGD', "1'200.50", '+1200.5'],
    ...['1200,50', '1.200,50', '1 200,5', '1,200.50 CR', 1200.5000000000002],
  ])('reads %p as 1200.5', (cell) => expect(alone(cell)).toBe(1200.5));

  it.each(['-80', '(80.00)', '-$80', 'S$-80', '80.00-', '80.00 DR', 'DR 80', '−80'])(
    'reads %p as -80',
    (cell) => expect(alone(cell)).toBe(-80),
  );

  it('resolves an ambiguous separator from the other numbers in the file', () => {
    expect(alone('12,400')).toBe(12400);
    expect(numberReader(['325,50', '12.400'])('12.400')).toBe(12400);
    expect(() => alone('12.400')).toThrow('could be 12400 or have three decimals');
    expect(() => numberReader(['325,50'])('12,400')).toThrow('could be 12400');
  });

  it('reads scientific notation only where no cent can have been lost', () => {
    expect(['4.35050E+03', '4,350500e3'].map(alone)).toEqual([4350.5, 4350.5]);
    expect(() => alone('4.35E+03')).toThrow('may have been rounded');
  });

  it.each(['US$100', '€100', '1,2,3', '12k', '$', '1.2.3', '12 50', '$5 $5'])(
    'refuses %p',
    (cell) => {
      expect(() => alone(cell)).toThrow('is not a number');
    },
  );
});

describe('text', () => {
  it('refuses an account number whose digits the spreadsheet has lost', () => {
    expect(readText(501234567001)).toBe('501234567001');
    expect(() => readText('5.01235E+11')).toThrow('Format the column as text');
    expect(() => readText(1234567890123450000)).toThrow('Format the column as text');
  });

  it('reads yes and no', () => {
    expect(['YES', 'n', 'TRUE', 0, ''].map(readFlag)).toEqual([
      true,
      false,
      true,
      false,
      undefined,
    ]);
    expect(() => readFlag('maybe')).toThrow('is not Yes or No');
  });
});
