import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { movementTable } from './movement-table';

const { filter } = viewFields('stock-movements');

export default function MovementList() {
  return (
    <ListPage
      resource="stock-movements"
      table={movementTable()}
      sort={{ field: 'date', order: 'DESC' }}
      filters={[filter('kind')]}
      actions={null}
      emptyHint="Each delivery, use and count of a supply shows here."
    />
  );
}
