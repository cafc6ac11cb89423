import { findMentions, mentions } from './mentions.js';

it.each([
  ['TanMeiLing_IC.pdf', 'Tan Mei Ling', true],
  ['TA - jose-munoz (signed)', 'José Muñoz', true],
  ['陈美玲护照.pdf', '陈 美玲', true],
  ['scan_s1234567d.png', 'S1234567D', true],
  ['Wei Tang.pdf', 'Wei Tan', false],
  ['Mei Ling Tan.pdf', 'Mei Tan', false],
  ['Standard terms', 'Tan', false],
  ['Standard terms', '-', false],
])('%s mentions %s: %s', (text, name, expected) => {
  expect(mentions(text, [name])).toBe(expected);
});

it('gives the place of each mention, and joins those that overlap', () => {
  const text = "Mei Ling Tan's key; call +65 9123-4567 or 陈美玲";
  const spans = findMentions(text, ['Mei Ling', 'Mei Ling Tan', 'Ling Tan', '91234567', '陈 美玲']);

  expect(spans.map((span) => text.slice(...span))).toEqual(['Mei Ling Tan', '9123-4567', '陈美玲']);
});
