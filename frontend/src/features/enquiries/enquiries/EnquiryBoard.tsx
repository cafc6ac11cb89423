import { Box } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import { termName } from '../../../../../common/terms';
import type { Enquiry } from '../../../api/generated/types';
import { Board } from '../../../records/board/Board';
import { BoardCard } from '../../../records/board/BoardCard';
import { useBoardColumn, useBoardList } from '../../../records/board/columns';
import { NavigationTabs } from '../../../records/list/NavigationTabs';
import { Badge } from '../../../ui/Badge';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { joinNonEmpty } from '../../../ui/format';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { toast } from '../../../ui/toasts/toast';
import { SecondaryText } from '../../../ui/TwoLines';
import { BadgeRow } from '../../operations/shared/row-parts';
import { WorkMenu } from '../../operations/shared/WorkMenu';
import {
  EnquiryBadge,
  EnquiryFilters,
  namesOf,
  OWN_FILTERS,
  progressOf,
  roomOf,
  wishesOf,
} from './enquiry-parts';
import { stepsOf } from './steps';

const NEWEST = { field: 'enquiry_number', order: 'DESC' } as const;
const LAST_CHANGED = { field: 'system_updated_at', order: 'DESC' } as const;

const stepTo = (enquiry: Enquiry, status: Enquiry['status']) =>
  enquiry.status === status ? undefined : stepsOf(enquiry).find(({ to }) => to === status);

function EnquiryCard({ enquiry, index }: { enquiry: Enquiry; index: number }) {
  const openDialog = useOpenDialog();
  const { id, status, fee_held } = enquiry;
  const steps = stepsOf(enquiry);
  const items = steps.map(({ label, dialog }) => ({ label, onChoose: () => openDialog(dialog) }));

  return (
    <BoardCard
      id={id}
      index={index}
      name={namesOf(enquiry)}
      canMove={steps.length > 0}
      note={joinNonEmpty(' · ', enquiry.source, enquiry.assignee?.name)}
      actions={<WorkMenu label={`Next step for ${enquiry.name}`} items={items} />}
    >
      <Box sx={{ overflowWrap: 'anywhere' }}>
        <PageLink to={pathTo('enquiries', id)} color="inherit" sx={{ fontWeight: 550 }}>
          {namesOf(enquiry)}
        </PageLink>
        <SecondaryText>{roomOf(enquiry)}</SecondaryText>
        {status !== 'won' &&
          status !== 'lost' &&
          wishesOf(enquiry).map((wish) => <SecondaryText key={wish}>{wish}</SecondaryText>)}
        <Box sx={{ mt: 0.5, typography: 'body2', '&:empty': { display: 'none' } }}>
          {progressOf(enquiry)}
        </Box>
      </Box>
      <BadgeRow>
        {enquiry.is_hold_expired && <EnquiryBadge enquiry={enquiry} />}
        {fee_held > 0 && (
          <Badge tone={status === 'held' ? 'green' : 'yellow'}>Fee {formatDollars(fee_held)}</Badge>
        )}
      </BadgeRow>
    </BoardCard>
  );
}

export default function EnquiryBoard() {
  const list = useBoardList('enquiries');
  const openDialog = useOpenDialog();
  const columns = [
    useBoardColumn<Enquiry>(list, 'new', NEWEST),
    useBoardColumn<Enquiry>(list, 'viewing', { field: 'viewing_date', order: 'ASC' }),
    useBoardColumn<Enquiry>(list, 'held', { field: 'hold_until', order: 'ASC' }),
    useBoardColumn<Enquiry>(list, 'won', LAST_CHANGED, true),
    useBoardColumn<Enquiry>(list, 'lost', LAST_CHANGED, true),
  ];

  function move(enquiry: Enquiry, to: Enquiry['status']) {
    const step = stepTo(enquiry, to);
    if (step) return openDialog(step.dialog);

    const first = enquiry.status === 'held' ? 'Release its hold first.' : 'Reopen it first.';
    toast.error(`${enquiry.enquiry_number} cannot move to ${termName(to)}`, first);
  }

  return (
    <Board
      resource="enquiries"
      listPage="enquiry-list"
      list={list}
      columns={columns}
      views={<NavigationTabs page="enquiries" />}
      filters={<EnquiryFilters />}
      ownFilters={OWN_FILTERS}
      canMove={(enquiry, to) => stepTo(enquiry, to) !== undefined}
      onMove={move}
      card={(enquiry, index) => <EnquiryCard {...{ enquiry, index }} />}
    />
  );
}
