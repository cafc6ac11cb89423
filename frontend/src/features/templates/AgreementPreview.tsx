import Download from '@mui/icons-material/DownloadOutlined';
import { Alert, Box, Button, CircularProgress } from '@mui/material';
import { counted } from '../../../../common/terms';
import { saveToDevice } from '../../api/files';
import type { AgreementPreview as Agreement, MissingValue } from '../../api/generated/types';
import type { Preview } from '../../api/previews';
import { messageOf } from '../../api/request';
import { PreviewWarnings } from '../../records/commands/PreviewWarnings';
import { mayAccess } from '../../records/registry/registry';
import { PageLink } from '../../ui/links';
import { pathTo } from '../../ui/paths';
import { sunkenPanel } from '../../ui/styles';
import { SecondaryText } from '../../ui/TwoLines';

const desk = {
  ...sunkenPanel,
  display: 'grid',
  justifyItems: 'center',
  gap: 2,
  p: { xs: 1, sm: 2 },
};
const sheet = {
  width: 1,
  maxWidth: 720,
  aspectRatio: '210 / 297',
  boxShadow: '0 1px 4px var(--shadow)',
};

interface AgreementPreviewProps {
  preview: Preview<Agreement>;
  /** Makes each missing value a link to where it is filled in, and is called when one is followed. */
  onLeave?: () => void;
}

function MissingValues({ missing, onLeave }: { missing: MissingValue[]; onLeave?: () => void }) {
  if (missing.length === 0) return null;

  return (
    <Alert severity="warning">
      Fill these in before the document can be made:
      <Box component="ul" sx={{ m: 0, mt: 0.5, pl: 2.5, display: 'grid', gap: 0.5 }}>
        {missing.map(({ label, resource, id }) => (
          <li key={label}>
            {onLeave && mayAccess(resource, 'list') ? (
              <PageLink
                to={pathTo(resource, id ?? undefined)}
                color="inherit"
                underline="always"
                onClick={onLeave}
              >
                {label}
              </PageLink>
            ) : (
              label
            )}
          </li>
        ))}
      </Box>
    </Alert>
  );
}

function download({ pdf }: Agreement) {
  const bytes = Uint8Array.from(atob(pdf), (character) => character.charCodeAt(0));
  saveToDevice(new File([bytes], 'Preview.pdf', { type: 'application/pdf' }));
}

/** The pages of the real PDF, under whatever stands in its way. */
export function AgreementPreview({
  preview: { data, error, isStale },
  onLeave,
}: AgreementPreviewProps) {
  if (error) return <Alert severity="error">{messageOf(error)}</Alert>;
  if (!data) {
    return (
      <Box sx={{ ...desk, alignItems: 'center', minHeight: 320 }}>
        <CircularProgress aria-label="Making the preview" size={28} />
      </Box>
    );
  }
  const { pages, page_count } = data;

  return (
    <>
      <MissingValues missing={data.missing} onLeave={onLeave} />
      <PreviewWarnings warnings={data.warnings} />
      <Box role="group" aria-label="Preview" aria-busy={isStale} sx={desk}>
        <Box
          sx={{
            display: 'flex',
            alignItems: 'center',
            justifyContent: 'space-between',
            width: 1,
            maxWidth: 720,
            my: -0.5,
          }}
        >
          <SecondaryText>
            {pages.length < page_count && `The first ${pages.length} of `}
            {counted(page_count, 'page')}
          </SecondaryText>
          <Button size="small" startIcon={<Download />} onClick={() => download(data)}>
            Download Preview
          </Button>
        </Box>
        {pages.map(({ image, text }, index) => (
          <Box
            key={index}
            component="img"
            src={image}
            alt={text}
            sx={[sheet, isStale && { opacity: 0.6 }]}
          />
        ))}
      </Box>
    </>
  );
}
