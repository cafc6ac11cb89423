import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, Button, ButtonBase, Skeleton } from '@mui/material';
import { useState } from 'react';
import type { AgendaGroup, WorkAgenda, WorkItem } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { LoadFailure } from '../../../records/LoadFailure';
import { Badge } from '../../../ui/Badge';
import { formatNumber } from '../../../ui/format';
import { RowList } from '../tasks/Row';
import { GROUP_TITLES, QUIET_GROUPS } from './groups';
import { ItemRow, keyOf } from './ItemRow';

const PAGE_SIZE = 25;

const divided = { borderTop: 1, borderColor: 'divider' };
const section = { '& + &': divided, '& ul': divided };

const heading = {
  justifyContent: 'flex-start',
  gap: 1,
  width: '100%',
  minHeight: 40,
  px: { xs: 1.5, sm: 2 },
  bgcolor: 'var(--sunken)',
  font: 'inherit',
  fontSize: '0.875rem',
  fontWeight: 600,
  '&.Mui-focusVisible': { outlineOffset: -2 },
  '&[aria-expanded=true] svg': { rotate: '90deg' },
};

interface GroupProps {
  /** As the route takes it. */
  owner: string;
  group: AgendaGroup;
}

function Rows({ owner, items }: { owner: string; items: WorkItem[] }) {
  if (items.length === 0) return null;
  return (
    <RowList>
      {items.map((item) => (
        <ItemRow key={keyOf(item)} item={item} isUnassigned={owner === 'unassigned'} />
      ))}
    </RowList>
  );
}

function FurtherRows({ owner, group, offset }: GroupProps & { offset: number }) {
  const { data, error, refetch } = useJson<WorkAgenda>(
    `agenda?owner=${owner}&group=${group.name}&offset=${offset}&limit=${PAGE_SIZE}`,
  );
  if (!data)
    return error ? <LoadFailure error={error} onRetry={refetch} /> : <Skeleton sx={{ m: 2 }} />;
  return <Rows owner={owner} items={data.sections[0]?.groups[0]?.items ?? []} />;
}

function Group({ owner, group, level }: GroupProps & { level: 'h2' | 'h3' }) {
  const { name, total, items } = group;
  const [isOpen, setOpen] = useState(items.length > 0 && !QUIET_GROUPS.includes(name));
  const [pagesAsked, setPagesAsked] = useState(0);
  // A group that came with only its count fetches its first page when it is opened.
  const pages = items.length > 0 ? pagesAsked : Math.max(1, pagesAsked);
  const offsets = Array.from({ length: pages }, (_, page) => items.length + page * PAGE_SIZE);
  const left = total - items.length - pages * PAGE_SIZE;

  return (
    <Box role="group" aria-label={GROUP_TITLES[name]} sx={section}>
      <Box component={level} sx={{ m: 0 }}>
        <ButtonBase aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} sx={heading}>
          <ChevronRight fontSize="small" color="action" />
          {GROUP_TITLES[name]}{' '}
          <Badge tone={name === 'overdue' ? 'red' : 'grey'}>{formatNumber(total)}</Badge>
        </ButtonBase>
      </Box>
      {isOpen && (
        <>
          <Rows owner={owner} items={items} />
          {offsets.map((offset) => (
            <FurtherRows key={offset} {...{ owner, group, offset }} />
          ))}
          {left > 0 && (
            <Box sx={{ ...divided, p: 0.5, textAlign: 'center' }}>
              <Button size="small" onClick={() => setPagesAsked(pages + 1)}>
                Show More ({formatNumber(left)})
              </Button>
            </Box>
          )}
        </>
      )}
    </Box>
  );
}

/** One owner's work, under Overdue, Today, This Week and the rest. */
export function GroupList({ owner, groups }: { owner: string; groups: AgendaGroup[] }) {
  const level = owner === 'me' ? 'h2' : 'h3';
  return groups.map((group) => <Group key={group.name} {...{ owner, group, level }} />);
}
