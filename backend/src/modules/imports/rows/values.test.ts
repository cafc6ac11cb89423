import { numberReader } from '#platform/formats/spreadsheets';
import { COLUMNS } from '../columns/index.js';
import { readValue } from './values.js';

it.each([
  ['property_postal_code', 18989, '018989'],
  ['property_postal_code', '18989.0', '018989'],
  ['property_floor_number', '8.0', '08'],
  ['property_floor_number', 'B1', 'B1'],
  ['property_name', '2.0', '2.0'],
])('reads a %s that a spreadsheet saved as %j as %j', (key, cell, value) => {
  const column = COLUMNS.properties.find((one) => one.key === key);

  expect(readValue(column, cell, numberReader([]))).toBe(value);
});
