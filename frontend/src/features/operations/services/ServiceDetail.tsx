import Pause from '@mui/icons-material/Pause';
import PlayArrow from '@mui/icons-material/PlayArrow';
import { Box } from '@mui/material';
import { DetailPage } from '../../../records/detail/DetailPage';
import { RecordActions } from '../../../records/detail/RecordActions';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { placeOf } from '../shared/place';
import { describeDeletion, describePause, RESUME_EFFECT } from './pausing';
import { rhythmWithTime, ServiceBadge } from './service-table';
import { PastVisitsCard, UpcomingVisitsCard } from './VisitCards';

const { Field } = viewFields('services');

function Terms({ record: service }: RecordProps<'services'>) {
  const { property, room, vendor, assignee, checklist } = service;

  return (
    <>
      <FactsCard title="Service Details">
        <Fact label="Rhythm" value={rhythmWithTime(service)} wide />
        <LinkFact
          label="Property"
          page="properties"
          id={property.id}
          value={property.property_name}
        />
        {room && <LinkFact label="Room" page="rooms" id={room.id} value={room.room_number} />}
        <Field record={service} source="category" />
        {vendor && <LinkFact label="Vendor" page="vendors" id={vendor.id} value={vendor.name} />}
        {(assignee ?? !vendor) && <Fact label="Assignee" value={assignee?.name} />}
        <Field record={service} source="price" />
        <Field record={service} source="first_date" />
        <Field record={service} source="last_date" />
        <Field record={service} source="leased_until" label="Property Leased Until" />
      </FactsCard>
      {Boolean(checklist?.length) && (
        <DetailCard title="Checklist">
          <Box component="ul" sx={{ m: 0, pl: 2.5, display: 'grid', gap: 0.5 }}>
            {checklist?.map(({ title }) => (
              <li key={title}>{title}</li>
            ))}
          </Box>
        </DetailCard>
      )}
    </>
  );
}

export default function ServiceDetail(props: RecordProps<'services'>) {
  const service = props.record;
  const workflow = {
    pause: { icon: <Pause />, description: describePause([service]) },
    resume: { icon: <PlayArrow />, description: RESUME_EFFECT },
  };

  return (
    <DetailPage
      title={service.title}
      subtitle={`${service.service_number} · ${placeOf(service)}`}
      badge={<ServiceBadge service={service} />}
      actions={
        <RecordActions {...props} workflow={workflow} deletion={describeDeletion(service)} />
      }
      aside={<Terms {...props} />}
    >
      <UpcomingVisitsCard service={service} />
      <PastVisitsCard service={service} />
    </DetailPage>
  );
}
