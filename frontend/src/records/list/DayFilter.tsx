import { InputAdornment, OutlinedInput } from '@mui/material';
import { useState } from 'react';
import { isDay } from '../../../../common/calendar';
import { useFilter } from './ListToolbar';

export function DayFilter({ source, label }: { source: string; label: string }) {
  const [day, setDay] = useFilter(source);
  // A partly typed year is not a valid day, so it is kept here and not sent as a filter.
  const [typed, setTyped] = useState<string | null>(null);

  function change(value: string) {
    setTyped(value);
    if (value === '' || isDay(value)) setDay(value);
  }

  return (
    <OutlinedInput
      type="date"
      size="small"
      value={typed ?? day}
      onChange={(event) => change(event.target.value)}
      onBlur={() => setTyped(null)}
      startAdornment={<InputAdornment position="start">{label}</InputAdornment>}
      inputProps={{ 'aria-label': label }}
      sx={{ flex: { xs: '1 1 190px', sm: '0 0 200px' } }}
    />
  );
}
