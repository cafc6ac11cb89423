import { Box, ButtonBase, MenuItem } from '@mui/material';
import { Link } from 'react-router';
import { capitalise, termName } from '../../../../../common/terms';
import type { CalendarEntry, CalendarGroup } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { messageOf } from '../../../api/request';
import type { Tone } from '../../../ui/Badge';
import { DropdownMenu, useDropdownMenu } from '../../../ui/DropdownMenu';
import { formatCount, joinNonEmpty } from '../../../ui/format';
import { pathTo, pathToFiltered } from '../../../ui/paths';
import { formatTime } from '../shared/when';

const KINDS: Partial<Record<string, { noun: string; tone: Tone }>> = {
  move_in: { noun: 'move-in', tone: 'green' },
  move_out: { noun: 'move-out', tone: 'orange' },
  visit: { noun: 'visit', tone: 'brand' },
  inspection: { noun: 'inspection', tone: 'slate' },
  viewing: { noun: 'viewing', tone: 'yellow' },
};

const kindOf = (kind: string) =>
  KINDS[kind] ?? { noun: termName(kind).toLowerCase(), tone: 'grey' };

function chipOf(kind: string) {
  const { tone } = kindOf(kind);
  return {
    display: 'block',
    width: '100%',
    minHeight: 24,
    px: 1,
    py: { xs: 1, sm: 0.375 },
    borderRadius: 0.75,
    bgcolor: `var(--${tone}Soft)`,
    color: `var(--${tone})`,
    font: 'inherit',
    fontSize: { xs: '0.8125rem', sm: '0.75rem' },
    fontWeight: 600,
    textAlign: 'left',
    '& span': {
      display: 'block',
      overflow: 'hidden',
      textOverflow: 'ellipsis',
      whiteSpace: 'nowrap',
    },
    '& span + span': { fontWeight: 400 },
  };
}

function Entry({ kind, entry }: { kind: string; entry: CalendarEntry }) {
  const { resource, id, time, place, is_done } = entry;
  const label =
    kind === 'visit' || kind === 'inspection' ? null : `${capitalise(kindOf(kind).noun)}:`;
  const title = joinNonEmpty(
    ' ',
    is_done ? '✓' : null,
    time && formatTime(time),
    label,
    entry.title,
  );

  return (
    <ButtonBase
      component={Link}
      role="link"
      to={pathTo(resource, id)}
      title={joinNonEmpty(', ', title, place)}
      sx={chipOf(kind)}
    >
      <span>{title}</span> <span>{place}</span>
    </ButtonBase>
  );
}

type Menu = ReturnType<typeof useDropdownMenu>;

function AllEntries({ group: { date, kind }, menu }: { group: CalendarGroup; menu: Menu }) {
  const { data, error } = useJson<CalendarGroup[]>(`calendar?from=${date}&to=${date}&limit=1000`);
  if (!data && !error) return null;

  return (
    <DropdownMenu menu={menu}>
      {error && <MenuItem onClick={menu.close}>{messageOf(error)}</MenuItem>}
      {data
        ?.find((group) => group.kind === kind)
        ?.entries.map(({ resource, id, title, place }) => (
          <MenuItem
            key={id}
            component={Link}
            to={pathTo(resource, id)}
            sx={{ whiteSpace: 'normal' }}
          >
            {joinNonEmpty(' · ', title, place)}
          </MenuItem>
        ))}
    </DropdownMenu>
  );
}

/** Stands for more entries than fit. Visits open in their own list, and the rest in a menu. */
function Count({ group }: { group: CalendarGroup }) {
  const { date, kind, total } = group;
  const menu = useDropdownMenu();
  const text = formatCount(total, kindOf(kind).noun);

  if (kind === 'visit') {
    const filter = { from: date, to: date, status: ['open', 'in_progress', 'done'] };
    return (
      <ButtonBase
        component={Link}
        role="link"
        to={pathToFiltered('maintenance', filter)}
        sx={chipOf(kind)}
      >
        {text}
      </ButtonBase>
    );
  }
  return (
    <>
      <ButtonBase {...menu.opener} sx={chipOf(kind)}>
        {text}
      </ButtonBase>
      {menu.anchor && <AllEntries group={group} menu={menu} />}
    </>
  );
}

/** The moves and visits of one day. */
export function DayEntries({ groups }: { groups: CalendarGroup[] }) {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 0.5 }}>
      {groups.flatMap((group) =>
        group.total > group.entries.length ? (
          <Count key={group.kind} group={group} />
        ) : (
          group.entries.map((entry) => (
            <Entry key={group.kind + entry.id} kind={group.kind} entry={entry} />
          ))
        ),
      )}
    </Box>
  );
}
