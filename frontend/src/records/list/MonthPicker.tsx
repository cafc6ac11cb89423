import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, IconButton } from '@mui/material';
import { useSearchParams } from 'react-router';
import { formatMonth, isMonth, type Month, shiftMonth } from '../../../../common/months';
import { MAX_MONTHS_IN_RANGE } from '../../../../common/reports';
import { monthChoices, thisMonth } from './months';
import { ChoiceSelect } from '../../ui/ChoiceSelect';

/** The month in the URL, or else the one that the page opens on. */
export function useMonth(initial = thisMonth()): Month {
  const [parameters] = useSearchParams();
  const month = parameters.get('month');
  return isMonth(month) ? month : initial;
}

/** The months from which a range can run up to `last`, the latest first. */
export const firstMonthsFor = (last: Month) =>
  Array.from({ length: MAX_MONTHS_IN_RANGE - 1 }, (_, back) => shiftMonth(last, -back - 1));

/** The first month of the range in the URL, if there is one that can end with the chosen month. */
export function useFirstMonth(): Month | undefined {
  const [parameters] = useSearchParams();
  return firstMonthsFor(useMonth()).find((month) => month === parameters.get('from'));
}

export function MonthPicker({ initial }: { initial?: Month }) {
  const [parameters, setParameters] = useSearchParams();
  const month = useMonth(initial);
  const usual = monthChoices();
  const isUsual = usual.some(({ id }) => id === month);
  const choices = isUsual ? usual : [{ id: month, name: formatMonth(month) }, ...usual];
  const choose = (next: Month) => setParameters({ ...Object.fromEntries(parameters), month: next });

  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}>
      <IconButton aria-label="Previous month" onClick={() => choose(shiftMonth(month, -1))}>
        <ChevronLeft fontSize="small" />
      </IconButton>
      <ChoiceSelect label="Month" value={month} choices={choices} onChange={choose} />
      <IconButton aria-label="Next month" onClick={() => choose(shiftMonth(month, 1))}>
        <ChevronRight fontSize="small" />
      </IconButton>
    </Box>
  );
}
