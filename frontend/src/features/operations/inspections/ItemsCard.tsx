import { Box, Button, TextField } from '@mui/material';
import { useState } from 'react';
import { isDamage, itemKeyOf } from '../../../../../common/inspections';
import { isOpen } from '../../../../../common/operations';
import type { Inspection } from '../../../api/generated/types';
import { LoadFailure } from '../../../records/LoadFailure';
import { hasPermission } from '../../../records/registry/registry';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import { SecondaryText } from '../../../ui/TwoLines';
import { placeOf } from '../shared/place';
import { CompleteDialog } from './CompleteDialog';
import { ItemRow } from './ItemRow';
import { recorderFor } from './outbox';
import { RefusedChanges } from './RefusedChanges';
import { SaveStatus } from './SaveStatus';
import { useItems } from './use-items';

const MAX_NAME_LENGTH = 200;

// Stays under the thumb while the items are scrolled.
const bar = {
  position: 'sticky',
  bottom: 0,
  zIndex: 2,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 1,
  mx: { xs: -2, sm: 0 },
  px: { xs: 2, sm: 2.5 },
  py: 1.25,
  mt: 1,
  border: '1px solid var(--line)',
  borderWidth: { xs: '1px 0', sm: '1px' },
  borderRadius: { sm: 1 },
  bgcolor: 'var(--surface)',
};

const buttons = {
  display: 'flex',
  flex: { xs: '1 1 100%', sm: 'none' },
  gap: 1,
  '& button': { flex: '1 1 auto', minHeight: { xs: 48, sm: 'auto' } },
};

function AddItem({ listed, onAdd }: { listed: string[]; onAdd: (name: string) => void }) {
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const isListed = listed.includes(itemKeyOf({ name }));

  return (
    <Box
      component="form"
      onSubmit={(event) => {
        event.preventDefault();
        onAdd(name);
        setTyped('');
      }}
      sx={{ display: 'flex', alignItems: 'end', gap: 1, p: { xs: 2, sm: 2.5 } }}
    >
      <TextField
        label={isListed ? 'This is listed already' : 'Another Item'}
        placeholder="Bathroom mirror"
        value={typed}
        error={isListed}
        onChange={({ target }) => setTyped(target.value)}
        slotProps={{ htmlInput: { maxLength: MAX_NAME_LENGTH } }}
      />
      <Button type="submit" variant="outlined" color="inherit" disabled={!name || isListed}>
        Add
      </Button>
    </Box>
  );
}

export function ItemsCard({ inspection }: { inspection: Inspection }) {
  const { query, items, unsent } = useItems(inspection.id);
  const openDialog = useOpenDialog();
  const recorder = recorderFor(
    inspection.id,
    `${inspection.inspection_number} · ${placeOf(inspection)}`,
  );
  const isEditable = isOpen(inspection.status) && hasPermission('work');
  const unchecked = items?.filter(({ checked }) => !checked) ?? [];
  const fine = unchecked.filter(({ condition }) => !isDamage(condition));
  const hasAmounts = inspection.damage_count > 0 && hasPermission('write');

  if (!items) {
    return (
      <DetailCard title="Items" flush>
        {query.error ? (
          <LoadFailure error={query.error} onRetry={query.refetch} />
        ) : (
          <SkeletonRows />
        )}
      </DetailCard>
    );
  }
  const progress = `${items.length - unchecked.length} of ${items.length} checked`;

  return (
    <div>
      <RefusedChanges changes={unsent} />
      <DetailCard title="Items" action={<SecondaryText>{progress}</SecondaryText>} flush>
        {items.map((item) => (
          <ItemRow key={itemKeyOf(item)} {...{ inspection, item, recorder }} />
        ))}
        {isEditable && <AddItem listed={items.map(itemKeyOf)} onAdd={recorder.addItem} />}
      </DetailCard>
      {(isEditable || hasAmounts || unsent.length > 0) && (
        <Box className="step-bar" sx={bar}>
          <SaveStatus changes={unsent} />
          {isEditable && (
            <Box sx={buttons}>
              {fine.length > 0 && (
                <Button variant="outlined" color="inherit" onClick={() => recorder.checkRest(fine)}>
                  Mark the Rest as Fine ({fine.length})
                </Button>
              )}
              <Button
                variant="contained"
                onClick={() => openDialog(<CompleteDialog inspection={inspection} />)}
              >
                Complete
              </Button>
            </Box>
          )}
        </Box>
      )}
    </div>
  );
}
