import { Box, ButtonBase } from '@mui/material';
import { ITEM_CONDITIONS, type ItemCondition } from '../../../../../common/inspections';
import { termName } from '../../../../../common/terms';
import { Badge, type Tone } from '../../../ui/Badge';
import type { ShownItem } from './unsent';

const TONES: Record<ItemCondition, Tone> = {
  new: 'green',
  good: 'green',
  fair: 'yellow',
  poor: 'orange',
  damaged: 'red',
  missing: 'red',
};

export function ConditionBadge({ condition }: { condition: ItemCondition }) {
  return <Badge tone={TONES[condition]}>{termName(condition)}</Badge>;
}

const choice = {
  flex: '1 1 0',
  minHeight: 44,
  px: 0.5,
  border: '1px solid var(--control)',
  borderRadius: 1,
  font: 'inherit',
  fontSize: '0.8125rem',
  fontWeight: 550,
  whiteSpace: 'nowrap',
};

const chosen = (tone: Tone) => ({
  borderColor: `var(--${tone})`,
  boxShadow: `inset 0 0 0 1px var(--${tone})`,
  bgcolor: `var(--${tone}Soft)`,
  color: `var(--${tone})`,
});

interface ConditionChoiceProps {
  item: ShownItem;
  onChoose: (condition: ItemCondition) => void;
}

/** Only an asset can be new. */
export function ConditionChoice({ item, onChoose }: ConditionChoiceProps) {
  const conditions = ITEM_CONDITIONS.filter(
    (one) => one !== 'new' || item.asset_id || item.condition === one,
  );

  return (
    <Box sx={{ display: 'flex', gap: { xs: 0.25, sm: 0.5 } }}>
      {conditions.map((condition) => {
        const isChosen = item.checked && condition === item.condition;
        return (
          <ButtonBase
            key={condition}
            aria-pressed={isChosen}
            onClick={() => onChoose(condition)}
            sx={{ ...choice, ...(isChosen && chosen(TONES[condition])) }}
          >
            {termName(condition)}
          </ButtonBase>
        );
      })}
    </Box>
  );
}
