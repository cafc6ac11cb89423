import { likelyCategory } from './category';

test.each([
  ['Aircon is leaking', 'aircon'],
  ['Kitchen sink choked', 'plumbing'],
  ['Washing machine leaks', 'appliance'],
  ['Bed bugs in CMR02', 'pests'],
  ['No Wi-Fi since Monday', 'internet'],
  ['Locked out', 'access'],
  ['Tenants want a plant in the back', null],
])('“%s” suggests %s', (title, category) => {
  expect(likelyCategory(title)).toBe(category);
});
