import { guessCategory } from './asset-category.js';

test.each([
  ['Queen bed frame', 'bed'],
  ['Single Bed Mattress', 'mattress'],
  ['Mattress protector', 'furnishing'],
  ['Desk lamp', 'lighting'],
  ['Light oak desk', 'desk'],
  ['Desk chair', 'chair'],
  ['Bedside table', 'table'],
  ['Sofa bed', 'sofa'],
  ['Ceiling fan', 'appliance'],
  ['Shoe rack', null],
])('the name "%s" suggests the category %s', (name, category) => {
  expect(guessCategory(name)).toBe(category);
});
