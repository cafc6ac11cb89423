import { type Breakpoint, useMediaQuery } from '@mui/material';

/** `noSsr` gives the right result on the first render, so the other layout never flashes. */
function useIsBelow(breakpoint: Breakpoint): boolean {
  return useMediaQuery((theme) => theme.breakpoints.down(breakpoint), { noSsr: true });
}

export const useIsPhone = () => useIsBelow('sm');

/** True when the two columns of a detail page are stacked. */
export const useIsOneColumn = () => useIsBelow('md');
