import { Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { postJson } from '../../../api/data-provider';
import type { ChecklistItem, WorkOrder } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { toast } from '../../../ui/toasts/toast';

const row = {
  display: 'flex',
  minHeight: 52,
  m: 0,
  px: { xs: 0.75, sm: 1.25 },
  overflowWrap: 'anywhere',
  '& + &': { borderTop: 1, borderColor: 'divider' },
  '& .MuiFormControlLabel-label.Mui-disabled': { color: 'text.primary' },
};

/** A tap shows at once. Taps are sent in order, and one that is refused is taken back. */
function useTicks(id: string) {
  const queryClient = useQueryClient();
  const [unsaved, setUnsaved] = useState<ChecklistItem[]>([]);
  const { mutate } = useMutation({
    scope: { id },
    mutationFn: (item: ChecklistItem) => postJson(`maintenance/${id}/tick`, item),
    onError: (error, { title }) => void toast.error(`“${title}” was not saved`, messageOf(error)),
    async onSettled(_, __, item) {
      await queryClient.invalidateQueries({ queryKey: ['maintenance'] });
      setUnsaved((all) => all.filter((one) => one !== item));
    },
  });

  function tick(item: ChecklistItem) {
    setUnsaved((all) => [item, ...all]);
    mutate(item);
  }
  return { unsaved, tick };
}

export function ChecklistCard({ order }: { order: WorkOrder }) {
  const { unsaved, tick } = useTicks(order.id);
  const items = order.checklist?.map(
    (item) => unsaved.find(({ title }) => title === item.title) ?? item,
  );
  if (!items?.length) return null;

  return (
    <DetailCard
      title="Checklist"
      flush
      action={
        <Typography color="textSecondary">
          {items.filter(({ done }) => done).length} of {items.length} done
        </Typography>
      }
    >
      {items.map(({ title, done }) => (
        <FormControlLabel
          key={title}
          label={title}
          control={<Checkbox />}
          checked={Boolean(done)}
          disabled={!order.available_actions.includes('complete')}
          onChange={(_, checked) => tick({ title, done: checked })}
          sx={row}
        />
      ))}
    </DetailCard>
  );
}
