import Tune from '@mui/icons-material/Tune';
import { Badge, IconButton } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useListContext } from 'react-admin';
import type { Values } from '../../api/own-changes';
import { useIsPhone } from '../../ui/breakpoints';

/** On a phone these filters, of the keys `sources`, wait behind a button that counts those set. */
export function MoreFilters({ sources, children }: { sources: string[]; children: ReactNode }) {
  const values = useListContext().filterValues as Values;
  const [isShown, setShown] = useState(false);
  if (!useIsPhone()) return children;

  return (
    <>
      <IconButton
        aria-label="More filters"
        aria-expanded={isShown}
        onClick={() => setShown(!isShown)}
      >
        <Badge color="primary" badgeContent={sources.filter((source) => values[source]).length}>
          <Tune fontSize="small" />
        </Badge>
      </IconButton>
      {isShown && children}
    </>
  );
}
