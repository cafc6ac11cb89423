import { Box, Button, List, ListItem, ListItemButton, Typography } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router';
import { formatDay } from '../../../../../../common/calendar';
import type { AgendaList, OperationalOverview } from '../../../../api/generated/types';
import { pathToRecord } from '../../../../records/registry/registry';
import { Badge } from '../../../../ui/Badge';
import { CardNote, DetailCard } from '../../../../ui/cards/DetailCard';
import { formatNumber } from '../../../../ui/format';
import { SecondaryText } from '../../../../ui/TwoLines';
import { Column, Columns } from '../layout';

const INITIAL_ROWS = 5;
const NO_MOVE = 'Nobody in the next 7 days.';
const NO_EXPIRY = 'None in the next 60 days.';

function Item({ item }: { item: AgendaList['items'][number] }) {
  const { subject, detail, due_date, overdue, record } = item;

  return (
    <ListItem disablePadding>
      <ListItemButton
        component={Link}
        to={pathToRecord(record)}
        role="link"
        sx={{ gap: 1.5, px: { xs: 2, sm: 2.5 } }}
      >
        <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography sx={{ fontWeight: 550 }}>{subject}</Typography>
          <SecondaryText>{detail}</SecondaryText>
        </Box>
        <Box sx={{ textAlign: 'right', whiteSpace: 'nowrap' }}>
          <SecondaryText>{due_date && formatDay(due_date)}</SecondaryText>
          {overdue && <Badge tone="red">Overdue</Badge>}
        </Box>
      </ListItemButton>
    </ListItem>
  );
}

function AgendaCard({ title, list, empty }: { title: string; list: AgendaList; empty: string }) {
  const [isOpen, setOpen] = useState(false);
  const { total, items } = list;
  const count = <Badge tone={total > 0 ? 'brand' : 'grey'}>{formatNumber(total)}</Badge>;
  const more = total > items.length ? `Show the First ${items.length}` : `Show All ${total}`;

  if (total === 0) {
    return (
      <DetailCard title={title} action={count}>
        <CardNote>{empty}</CardNote>
      </DetailCard>
    );
  }

  return (
    <DetailCard title={title} action={count} flush>
      <List sx={{ maxHeight: 480, overflowY: 'auto' }}>
        {(isOpen ? items : items.slice(0, INITIAL_ROWS)).map((item) => (
          <Item key={`${item.record.id} ${item.detail ?? ''}`} item={item} />
        ))}
      </List>
      {items.length > INITIAL_ROWS && (
        <Button
          size="small"
          onClick={() => setOpen(!isOpen)}
          sx={{ mx: { xs: 1.25, sm: 1.75 }, mb: 1.25 }}
        >
          {isOpen ? 'Show Fewer' : more}
        </Button>
      )}
    </DetailCard>
  );
}

export function AgendaCards({ agenda }: { agenda: OperationalOverview['agenda'] }) {
  return (
    <Columns>
      <Column>
        <AgendaCard title="Moving In" list={agenda.move_ins} empty={NO_MOVE} />
        <AgendaCard title="Moving Out" list={agenda.move_outs} empty={NO_MOVE} />
        <AgendaCard
          title="Unsigned Agreements"
          list={agenda.unsigned_agreements}
          empty="None is waiting for a signature."
        />
      </Column>
      <Column>
        <AgendaCard title="Expiring Tenancies" list={agenda.expiring_tenancies} empty={NO_EXPIRY} />
        <AgendaCard title="Expiring Passes" list={agenda.expiring_passes} empty={NO_EXPIRY} />
      </Column>
      <Column>
        <AgendaCard
          title="Expiring Property Leases"
          list={agenda.expiring_property_leases}
          empty={NO_EXPIRY}
        />
        <AgendaCard title="Stamp Duty Due" list={agenda.stamp_duty_due} empty="None is pending." />
      </Column>
    </Columns>
  );
}
