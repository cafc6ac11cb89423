import * as xlsx from '@e965/xlsx';
import { booksOf, column } from '../../../../test/books.js';
import { importFile } from '../../../../test/imports.js';
import { useService } from '../../../../test/service.js';

const service = useService();
const books = booksOf(service);

const HEADER = ['property_code', 'room_number', 'tenant_name', 'start_date', 'end_date', 'Rent'];

async function twoStays() {
  const { property, rooms } = await books.newHome(['MBR', 'CMR']);
  const stays = rooms.map(({ room_number }, index) => {
    const tenant = `Tenant ${property.property_code} ${index}`;
    return [property.property_code, room_number, tenant, '2026-01-01', '2026-12-31', 1200];
  });
  return { property, rooms, stays };
}

describe('a file of tenancies', () => {
  it('has its cancelled rows left out, and named', async () => {
    const { property, rooms, stays } = await twoStays();
    const lines = [`${HEADER},Status`, `${stays[0]},cancelled`, `${stays[1]},active`];

    const { body } = await importFile(service.admin, 'tenancies', lines);

    expect(body.warnings).toContain('Row 2: left out as cancelled');
    const filter = { property_id: property.id };
    expect(column(await service.admin.list('tenancies', { filter }), 'room_id')).toEqual([
      rooms[1].id,
    ]);
  });

  it('warns of a rent that is merged over two rows', async () => {
    const { stays } = await twoStays();
    const sheet = xlsx.utils.aoa_to_sheet([HEADER, stays[0], stays[1].slice(0, -1)]);
    sheet['!merges'] = [xlsx.utils.decode_range('F2:F3')];
    const file = xlsx.write(xlsx.utils.book_new(sheet), { type: 'buffer', bookType: 'xlsx' });

    const { body } = await importFile(service.admin, 'tenancies?dry_run=true', file);

    expect(body.created).toBe(2);
    expect(body.warnings).toContain(
      'Row 3: "Rent" is merged with the row above, and counts in full for each row',
    );
  });
});
