import { Box, Button, Checkbox, Typography } from '@mui/material';
import { useId, useState } from 'react';
import { MOVE_IN_STEP_NAMES } from '../../../../../common/move-in';
import { postJson } from '../../../api/data-provider';
import type { ChecklistStep, MoveInChecklist, Tenancy } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { mayAccess } from '../../../records/registry/registry';
import { Badge } from '../../../ui/Badge';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { formatInstant } from '../../../ui/format';
import { SecondaryText } from '../../../ui/TwoLines';
import { useRowCommand } from '../../operations/shared/row-commands';
import { StepAction } from './StepAction';

export const useChecklist = ({ id }: Tenancy) =>
  useJson<MoveInChecklist>(`tenancies/${id}/move-in`);

const row = {
  display: 'grid',
  gridTemplateColumns: { xs: 'auto 1fr', sm: 'auto 1fr auto' },
  alignItems: 'center',
  columnGap: 0.5,
  py: 1,
  pl: { xs: 1, sm: 1.5 },
  pr: { xs: 2, sm: 2.5 },
  overflowWrap: 'anywhere',
  '& + &': { borderTop: 1, borderColor: 'divider' },
};
const actions = {
  gridColumn: { xs: 2, sm: 3 },
  display: 'flex',
  ml: { xs: -1, sm: 1 },
  whiteSpace: 'nowrap',
};

function StepRow({ tenancy, step }: { tenancy: Tenancy; step: ChecklistStep }) {
  const { status, detail, ticked_by, ticked_at } = step;
  const run = useRowCommand();
  const inputId = useId();
  const name = MOVE_IN_STEP_NAMES[step.step];
  const isByHand = status === 'open' || ticked_at !== null;

  function toggle(action: 'tick' | 'untick') {
    run({
      send: () => postJson(`tenancies/${tenancy.id}/move-in/${action}`, { step: step.step }),
      success: `“${name}” ${action}ed`,
      failure: `Could not ${action} “${name}”`,
    });
  }

  return (
    <Box component="li" sx={row}>
      <Checkbox
        id={inputId}
        size="small"
        checked={status !== 'open'}
        disabled={!isByHand || !mayAccess('tenancies', 'edit')}
        onChange={(_, checked) => toggle(checked ? 'tick' : 'untick')}
        sx={{ '&.Mui-checked': { color: status === 'done' ? 'success.main' : 'text.disabled' } }}
      />
      <div>
        <Typography component="label" htmlFor={inputId} sx={{ fontWeight: 550 }}>
          {name}
        </Typography>
        <SecondaryText>{status === 'not_needed' ? `Not needed. ${detail}` : detail}</SecondaryText>
        {ticked_at && (
          <SecondaryText>
            Ticked{ticked_by && ` by ${ticked_by}`} on {formatInstant(ticked_at)}
          </SecondaryText>
        )}
      </div>
      {status === 'open' && (
        <Box sx={actions}>
          <StepAction tenancy={tenancy} step={step} />
        </Box>
      )}
    </Box>
  );
}

export function ChecklistCard({
  tenancy,
  checklist,
}: {
  tenancy: Tenancy;
  checklist: MoveInChecklist;
}) {
  const { steps, is_current, is_complete } = checklist;
  // It stays open after the last tick, which may have been a mistake.
  const [isOpen, setOpen] = useState(is_current && !is_complete);
  const closed = steps.filter(({ status }) => status !== 'open').length;

  const header = (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
      {is_complete && <Badge tone="green">Complete</Badge>}
      {!is_complete && is_current && (
        <Badge tone="orange">
          {closed} of {steps.length}
        </Badge>
      )}
      <Button size="small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? 'Hide Steps' : 'Show Steps'}
      </Button>
    </Box>
  );

  return (
    <DetailCard title="Move-In Checklist" action={header} flush>
      {isOpen && (
        <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
          {steps.map((step) => (
            <StepRow key={step.step} tenancy={tenancy} step={step} />
          ))}
        </Box>
      )}
    </DetailCard>
  );
}
