import { Box, Link } from '@mui/material';
import type { FileProblem } from '../../../api/generated/types';
import { mayAccess } from '../../../records/registry/registry';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { CONTACT_RESOURCES } from '../../people/contacts/kind';
import { BankDetailsDialog } from './BankDetailsDialog';

const LOOK = { underline: 'always', color: 'inherit' } as const;

function FixLink({ resource, id }: FileProblem) {
  const openDialog = useOpenDialog();
  const contacts = CONTACT_RESOURCES.find((name) => name === resource);

  if (!contacts || !id) {
    return (
      <PageLink {...LOOK} to={pathTo(resource, id ?? undefined)}>
        Fix
      </PageLink>
    );
  }
  return (
    <Link
      {...LOOK}
      component="button"
      sx={{ font: 'inherit', verticalAlign: 'baseline' }}
      onClick={() => openDialog(<BankDetailsDialog resource={contacts} id={id} />)}
    >
      Fix
    </Link>
  );
}

export function ProblemList({ problems }: { problems: FileProblem[] }) {
  return (
    <Box component="ul" sx={{ m: 0, pl: 2.5, display: 'grid', gap: 0.5, overflowWrap: 'anywhere' }}>
      {problems.map((problem) => (
        <li key={problem.message}>
          {problem.message}. {mayAccess(problem.resource, 'edit') && <FixLink {...problem} />}
        </li>
      ))}
    </Box>
  );
}
