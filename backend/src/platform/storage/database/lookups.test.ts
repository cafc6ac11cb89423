import { Lookups } from './lookups.js';

/** A table of rows that notes what it is asked. */
function tableOf(...rows) {
  const asked = [];
  const query = async (ids) => {
    asked.push(ids);
    return rows.filter((row) => ids.includes(row.id));
  };
  return { asked, query, lookups: new Lookups((row) => row.id) };
}

it('answers lookups that come together with one query, each with its own row', async () => {
  const { asked, query, lookups } = tableOf({ id: 'a' }, { id: 'b' });
  const found = await Promise.all(['b', 'A', 'c', 'b'].map((id) => lookups.find('x', id, query)));

  expect(found).toEqual([{ id: 'b' }, { id: 'a' }, undefined, { id: 'b' }]);
  expect(asked).toEqual([['b', 'a', 'c']]);
});

it('keeps kinds apart, and remembers nothing', async () => {
  const { asked, query, lookups } = tableOf({ id: 'a' });
  const hidden = async () => [];

  expect(
    await Promise.all([lookups.find('admin', 'a', query), lookups.find('viewer', 'a', hidden)]),
  ).toEqual([{ id: 'a' }, undefined]);
  await lookups.find('admin', 'a', query);
  expect(asked).toEqual([['a'], ['a']]);
});
