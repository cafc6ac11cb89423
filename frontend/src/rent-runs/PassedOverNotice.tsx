import { Alert, AlertTitle } from '@mui/material';
import type { RentRun } from '../api/records';
import { asCount } from '../shared/format';
import { RecordLink } from '../shared/RecordLink';

const list = { '& ul': { m: 0, mt: 0.5, pl: 2.5, maxHeight: 200, overflowY: 'auto' } };

/** The tenancies and leases that a run does not bill. */
export function PassedOverNotice({ contracts }: { contracts: RentRun['passed_over'] }) {
  if (contracts.length === 0) return null;

  return (
    <Alert severity="warning" role="note" sx={list}>
      <AlertTitle>Not billed: over ten years of rent at once</AlertTitle>A year is probably
      mistyped. Correct the dates, or set Bill From, and run the rent again.
      <ul>
        {contracts.map(({ resource, id, reference, place, months }) => (
          <li key={id}>
            <RecordLink page={resource} id={id}>
              {reference}
            </RecordLink>{' '}
            · {place} · {asCount(months, 'month')}
          </li>
        ))}
      </ul>
    </Alert>
  );
}
