import { useService } from '../../../../test/service.js';

const service = useService();

it('gives the page of a history that is asked for, and without a range all of it', async () => {
  const { id } = await service.admin.create('vendors', { contact_first_name: 'Ravi' });
  for (const company_name of 'ABCD') await service.admin.correct(`vendors/${id}`, { company_name });
  const read = async (query) => {
    const { body, headers } = await service.admin.get(`vendors/${id}/history${query}`);
    return [body.map(({ version }) => version), headers.get('Content-Range')];
  };

  expect(await read('')).toEqual([[1, 2, 3, 4, 5], 'history 0-4/5']);
  expect(await read('?range=[1,2]')).toEqual([[2, 3], 'history 1-2/5']);
  expect(await read('?range=[0,1]&sort=["at","DESC"]')).toEqual([[5, 4], 'history 0-1/5']);
  expect(await read('?range=[5,9]')).toEqual([[], 'history */5']);
  expect((await service.admin.get(`vendors/${id}/history?range=[2,1]`)).status).toBe(400);
});
