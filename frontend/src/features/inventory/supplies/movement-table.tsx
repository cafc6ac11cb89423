import Delete from '@mui/icons-material/DeleteOutlined';
import Edit from '@mui/icons-material/EditOutlined';
import { Box, IconButton } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import { termName } from '../../../../../common/terms';
import type { StockMovement } from '../../../api/generated/types';
import { DeleteDialog } from '../../../records/detail/DeleteButton';
import { viewFields } from '../../../records/fields/view-fields';
import { editDialog } from '../../../records/form/form-buttons';
import { RecordLink } from '../../../records/links/RecordLink';
import { mayAccess } from '../../../records/registry/registry';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { formatNumber, joinNonEmpty } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import type { Column, TableLayout } from '../../../ui/table/table';

const { column } = viewFields('stock-movements');

const SIGNS = { used: '−', received: '+', counted: '' };

const whatOf = ({ kind, quantity }: StockMovement) => `${termName(kind)} ${formatNumber(quantity)}`;
const remarksOf = ({ property, notes }: StockMovement) =>
  joinNonEmpty(' · ', property?.property_name, notes);

/** What came with a delivery is on its bill, and changes only with it. */
function Corrections({ movement }: { movement: StockMovement }) {
  const openDialog = useOpenDialog();
  if (movement.delivery || !mayAccess('stock-movements', 'edit')) return null;

  const name = `${whatOf(movement)} on ${formatDay(movement.date)}`;
  const remove = (
    <DeleteDialog
      resource="stock-movements"
      record={movement}
      explanation={`The stock of ${movement.supply.label} is worked out again without "${name}".`}
      staysOnPage
    />
  );
  return (
    <Box sx={{ my: -0.5, whiteSpace: 'nowrap' }}>
      <IconButton
        aria-label={`Correct ${name}`}
        onClick={() => openDialog(editDialog('stock-movements', movement))}
      >
        <Edit fontSize="small" />
      </IconButton>
      <IconButton aria-label={`Delete ${name}`} edge="end" onClick={() => openDialog(remove)}>
        <Delete fontSize="small" />
      </IconButton>
    </Box>
  );
}

const SUPPLY: Column<StockMovement> = {
  label: 'Supply',
  primary: true,
  render: ({ supply }) => supply.label,
};

const DETAILS: Column<StockMovement> = {
  label: 'Details',
  render: (row) =>
    row.delivery ? (
      <RecordLink page="deliveries" id={row.delivery.id}>
        {row.delivery.display_id}
      </RecordLink>
    ) : (
      remarksOf(row)
    ),
};

export const movementTable = ({ ofOneSupply = false } = {}): TableLayout<StockMovement> => ({
  columns: [
    column('date'),
    ...(ofOneSupply ? [] : [SUPPLY]),
    column('kind'),
    column('quantity', { render: ({ kind, quantity }) => SIGNS[kind] + formatNumber(quantity) }),
    column('stock_after', { label: 'Stock After' }),
    DETAILS,
    { label: 'Correct', align: 'right', render: (row) => <Corrections movement={row} /> },
  ],
  summary: (row) => ({
    title: ofOneSupply ? whatOf(row) : `${row.supply.label}: ${whatOf(row).toLowerCase()}`,
    details: [
      formatDay(row.date),
      `${formatNumber(row.stock_after)} in stock`,
      row.delivery?.display_id ?? remarksOf(row),
    ],
    aside: <Corrections movement={row} />,
  }),
  linkTo: ({ supply }) => (ofOneSupply ? undefined : pathTo('supplies', supply.id)),
});
