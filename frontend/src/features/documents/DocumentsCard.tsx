import { Box } from '@mui/material';
import { lazy, use } from 'react';
import { dayInSingapore, formatDay } from '../../../../common/calendar';
import type { DocumentType } from '../../../../common/documents';
import type { DocumentView } from '../../api/generated/types';
import type { ResourceName } from '../../api/metadata';
import { useAllRecords } from '../../api/reads';
import { ActionButton } from '../../records/buttons/ActionButton';
import { DetailContext } from '../../records/detail/DetailPage';
import { LoadFailure } from '../../records/LoadFailure';
import type { RecordProps } from '../../records/registry/definitions';
import { resourceOf } from '../../records/registry/registry';
import { CardNote, DetailCard } from '../../ui/cards/DetailCard';
import { formatSize, iconFor } from '../../ui/files/files';
import { IconTile } from '../../ui/IconTile';
import { SecondaryText } from '../../ui/TwoLines';
import { DocumentActions } from './DocumentActions';
import { DocumentName } from './DocumentName';
import { DocumentStatus } from './DocumentStatus';
import { nameOfLink } from './LinkedRecords';
import { PreviewFromUrl } from './PreviewFromUrl';

const UploadDialog = lazy(() => import('./UploadDialog'));

/** The type that the upload dialog starts with. It is Other by default, and null leaves it empty. */
const SUGGESTED_TYPES: Partial<Record<ResourceName, DocumentType | null>> = {
  properties: null,
  rooms: null,
  bills: 'Invoice',
  tenancies: 'Tenant TA',
  'property-leases': 'Landlord TA',
};

/** These pages show their photos in a card of their own. */
const WITH_PHOTOS_CARD: ResourceName[] = ['properties', 'rooms', 'tickets', 'maintenance'];

/** A contact has wording of its own, and an erased contact takes no uploads. */
function detailsOf({ resource, record }: RecordProps) {
  const { singular, isErasable } = resourceOf(resource);
  if (isErasable) {
    const takesUploads = !('erased' in record && record.erased);
    return {
      title: 'Documents Uploaded',
      emptyText: 'No documents uploaded',
      takesUploads,
      suggestedType: null,
    };
  }
  const { [resource]: suggestedType = 'Other' } = SUGGESTED_TYPES;
  const noun = singular.replace(/\b[A-Z](?=[a-z])/g, (initial) => initial.toLowerCase());
  return {
    title: 'Documents',
    emptyText: `No documents uploaded for this ${noun}.`,
    takesUploads: true,
    suggestedType,
  };
}

const item = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '8px 12px',
  px: { xs: 2, sm: 2.5 },
  py: 1.5,
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

function DocumentItem(props: { document: DocumentView; day: string; recordId: string }) {
  const { document, day, recordId } = props;
  const { document_type, file_name, file_type, file_size, links } = document;

  return (
    <Box component="li" sx={item}>
      <IconTile icon={iconFor(file_name)} size={36} />
      <Box sx={{ flex: '1 1 220px', minWidth: 0 }}>
        <DocumentName document={document} />
        <SecondaryText>
          {[document_type, file_type.toUpperCase(), formatSize(file_size), day].join(' · ')}
        </SecondaryText>
        {links.every(({ entity_id }) => entity_id !== recordId) && (
          <SecondaryText>On {links.map(nameOfLink).join(', ')}</SecondaryText>
        )}
      </Box>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          justifyContent: 'end',
          flexWrap: 'wrap',
          gap: 1.5,
          ml: 'auto',
        }}
      >
        <DocumentStatus document={document} />
        {/* As wide as all five actions, so that the badges line up when a row has fewer. */}
        <Box sx={{ minWidth: 158, textAlign: 'right' }}>
          <DocumentActions document={document} />
        </Box>
      </Box>
    </Box>
  );
}

/** One record's documents, with the agreements on its tenancies or leases, newest first. */
export default function DocumentsCard(props: RecordProps) {
  const { title, emptyText, takesUploads, suggestedType } = detailsOf(props);
  const { formatDate = formatDay } = resourceOf(props.resource);
  const entity = { entity_type: props.resource, entity_id: props.record.id };
  const otherActions = use(DetailContext)?.slots.documentActions;
  const { data, error, refetch } = useAllRecords(
    'documents',
    {
      shown_on: entity.entity_id,
      ...(WITH_PHOTOS_CARD.includes(props.resource) && { is_photo: false }),
    },
    { sortBy: 'document_id', order: 'DESC' },
  );

  function content() {
    if (!data && error) return <LoadFailure error={error} onRetry={refetch} />;
    if (!data?.length) return <CardNote>{data ? emptyText : 'Loading documents...'}</CardNote>;

    return (
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {data.map((document) => (
          <DocumentItem
            key={document.id}
            document={document}
            recordId={entity.entity_id}
            day={formatDate(dayInSingapore(new Date(document.system_created_at)))}
          />
        ))}
      </Box>
    );
  }

  return (
    <DetailCard
      title={title}
      flush={Boolean(data?.length)}
      action={
        takesUploads && (
          <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'end', columnGap: 1 }}>
            {otherActions}
            <ActionButton
              action="create"
              resource="documents"
              variant="text"
              size="small"
              dialog={<UploadDialog entity={entity} suggestedType={suggestedType} />}
            >
              Upload
            </ActionButton>
          </Box>
        )
      }
    >
      {content()}
      <PreviewFromUrl />
    </DetailCard>
  );
}
