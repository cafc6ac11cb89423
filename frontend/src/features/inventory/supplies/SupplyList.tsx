import { Box } from '@mui/material';
import type { Supply } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { mayAccess } from '../../../records/registry/registry';
import { formatNumber } from '../../../ui/format';
import type { Column, ListFilter, TableLayout } from '../../../ui/table/table';
import { OrderButton } from './OrderButton';
import { LowBadge, needsOrder, StockButton } from './supply-parts';

const { column } = viewFields('supplies');

const buttons = {
  display: 'flex',
  justifyContent: { sm: 'flex-end' },
  gap: 1,
  mt: { xs: 1, sm: 0 },
  '&:empty': { display: 'none' },
};

const actionsOf = (supply: Supply) => (
  <Box sx={buttons}>
    <StockButton supply={supply} kind="used" size="small" />
    <StockButton supply={supply} kind="counted" size="small" />
    <OrderButton
      id={supply.id}
      name={supply.name}
      {...(needsOrder(supply) ? { variant: 'contained' } : { color: 'inherit' })}
    />
  </Box>
);

const stockOf = (supply: Supply) => (
  <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
    <LowBadge supply={supply} />
    <Box component="span" sx={{ ml: 1, fontWeight: 600 }}>
      {formatNumber(supply.in_stock)}
    </Box>
  </Box>
);

const ACTIONS: Column<Supply> = { label: 'Actions', align: 'right', render: actionsOf };

const TABLE: TableLayout<Supply> = {
  columns: [
    column('name', { label: 'Supply', primary: true }),
    column('unit'),
    column('in_stock', { render: stockOf }),
    column('on_order', { render: ({ on_order }) => (on_order ? formatNumber(on_order) : null) }),
    column('reorder_level'),
  ],
  summary: (row) => ({
    title: row.name,
    details: [row.unit, row.on_order > 0 && `${formatNumber(row.on_order)} on order`],
    below: actionsOf(row),
    aside: stockOf(row),
  }),
};

const LOW: ListFilter = {
  source: 'is_low',
  label: 'Stock',
  all: 'All Supplies',
  choices: [{ id: 'true', name: 'Low Stock' }],
};

export default function SupplyList() {
  const mayChange = mayAccess('stock-movements', 'create');
  return (
    <ListPage
      resource="supplies"
      table={mayChange ? { ...TABLE, columns: [...TABLE.columns, ACTIONS] } : TABLE}
      sort={{ field: 'name', order: 'ASC' }}
      filters={[LOW]}
      emptyHint="Supplies are what gets used up, such as bulbs and bin bags. Give each a reorder level, and you are told when it runs low."
    />
  );
}
