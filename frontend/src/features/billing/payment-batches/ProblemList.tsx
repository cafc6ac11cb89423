import { Box } from '@mui/material';
import type { FileProblem } from '../../../api/generated/types';
import { mayAccess } from '../../../records/registry/registry';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';

export function ProblemList({ problems }: { problems: FileProblem[] }) {
  return (
    <Box component="ul" sx={{ m: 0, pl: 2.5, display: 'grid', gap: 0.5, overflowWrap: 'anywhere' }}>
      {problems.map(({ message, resource, id }) => (
        <li key={message}>
          {message}.{' '}
          {mayAccess(resource, 'edit') && (
            <PageLink to={pathTo(resource, id ?? undefined)} underline="always" color="inherit">
              Fix
            </PageLink>
          )}
        </li>
      ))}
    </Box>
  );
}
