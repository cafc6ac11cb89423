import { Box } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import type { Renovation } from '../../../api/generated/types';
import { KeyFigure, KeyFigures } from '../../../ui/cards/KeyFigures';

export type Budget = Pick<Renovation, 'budget' | 'spent' | 'committed' | 'remaining'>;

const SPENT = 'var(--brand)';
const COMMITTED = 'color-mix(in srgb, var(--brand) 40%, var(--surface))';

const bar = {
  position: 'relative',
  display: 'flex',
  height: 10,
  borderRadius: 99,
  overflow: 'hidden',
};

/** What is spent and committed, as shares of the budget. What exceeds the budget is red. */
export function BudgetBar({ budget, spent, committed, remaining }: Budget) {
  const whole = Math.max(budget, spent + committed) || 1;
  const share = (dollars: number) => `${(100 * dollars) / whole}%`;
  const label = `${formatDollars(spent)} spent and ${formatDollars(committed)} committed, of ${formatDollars(budget)}`;

  return (
    <Box role="img" aria-label={label} title={label} sx={{ ...bar, bgcolor: 'var(--line)' }}>
      <span style={{ width: share(spent), background: SPENT }} />
      <span style={{ width: share(committed), background: COMMITTED }} />
      {remaining < 0 && (
        <span
          style={{
            position: 'absolute',
            inset: `0 0 0 ${share(budget)}`,
            background: 'var(--red)',
          }}
        />
      )}
    </Box>
  );
}

export function BudgetFigures(figures: Budget & { note?: string }) {
  const { budget, spent, committed, remaining, note } = figures;
  const isOver = remaining < 0;

  return (
    <>
      <KeyFigures>
        <KeyFigure label="Budget" value={formatDollars(budget)} note={note} />
        <KeyFigure label="Spent" value={formatDollars(spent)} note="Bills, less credits" />
        <KeyFigure
          label="Committed"
          value={formatDollars(committed)}
          note="Ordered, still to come"
        />
        <KeyFigure
          label={isOver ? 'Over Budget' : 'Remaining'}
          value={
            <Box component="span" sx={{ color: isOver ? 'error.main' : undefined }}>
              {formatDollars(Math.abs(remaining))}
            </Box>
          }
        />
      </KeyFigures>
      <Box sx={{ p: { xs: 2, sm: 2.5 }, '&&': { pt: 0 } }}>
        <BudgetBar {...figures} />
      </Box>
    </>
  );
}
