import Download from '@mui/icons-material/FileDownloadOutlined';
import SearchOff from '@mui/icons-material/SearchOff';
import {
  Box,
  Button,
  CircularProgress,
  Dialog,
  DialogActions,
  Tab,
  Tabs,
  Typography,
} from '@mui/material';
import { useState } from 'react';
import { useGetOne } from 'react-admin';
import type { DocumentView } from '../../api/generated/types';
import { hasStatus } from '../../api/request';
import { HistoryCard } from '../../records/history/HistoryCard';
import { LoadFailure } from '../../records/LoadFailure';
import { useIsPhone } from '../../ui/breakpoints';
import { DialogHeading } from '../../ui/dialogs/DialogHeading';
import { DialogHost, useCloseDialog } from '../../ui/dialogs/DialogHost';
import { EmptyState } from '../../ui/EmptyState';
import { formatSize } from '../../ui/files/files';
import { tabBar } from '../../ui/styles';
import { SecondaryText } from '../../ui/TwoLines';
import CommentsCard from '../comments/CommentsCard';
import { SignaturesButton } from '../signing/SignaturesButton';
import { DocumentStatus } from './DocumentStatus';
import { download, hasSignedCopy } from './download';
import { fileStage, FileView } from './FileView';
import { LinkedRecords } from './LinkedRecords';

const scrollingPane = { alignSelf: 'stretch', flex: 1, p: 2, overflow: 'auto' };

function Footer({ document }: { document: DocumentView }) {
  const { document_id, document_type, file_name, file_size, links, processing_status } = document;

  return (
    <DialogActions disableSpacing sx={{ flexWrap: 'wrap', gap: 1 }}>
      <Box sx={{ flex: '1 1 280px', minWidth: 0, overflowWrap: 'anywhere' }}>
        <SecondaryText>
          {[document_id, document_type, file_name, formatSize(file_size)].join(' · ')}
        </SecondaryText>
        <Typography
          variant="body2"
          color="textSecondary"
          sx={{ '& a': { textDecoration: 'underline' } }}
        >
          Linked to <LinkedRecords links={links} />
        </Typography>
      </Box>
      <DocumentStatus document={document} />
      <DialogHost>
        <SignaturesButton document={document} />
      </DialogHost>
      {hasSignedCopy(document) && (
        <Button variant="outlined" color="inherit" onClick={() => void download(document, false)}>
          Download Original
        </Button>
      )}
      {processing_status !== 'rejected' && (
        <Button
          variant="contained"
          startIcon={<Download />}
          onClick={() => void download(document)}
        >
          {hasSignedCopy(document) ? 'Download Signed Copy' : 'Download'}
        </Button>
      )}
    </DialogActions>
  );
}

interface DocumentPreviewProps {
  id: string;
  firstTab?: 'file' | 'comments' | 'history';
}

export default function DocumentPreview({ id, firstTab = 'file' }: DocumentPreviewProps) {
  const closeDialog = useCloseDialog();
  const isPhone = useIsPhone();
  const { data, error, refetch } = useGetOne<DocumentView>('documents', { id });
  const isMissing = hasStatus(error, 400, 404);
  const document = isMissing ? undefined : data;
  const [tab, setTab] = useState<string>(firstTab);

  function content() {
    if (document && tab !== 'file') {
      return (
        <Box sx={scrollingPane}>
          {/* Dialogs that are opened from here show above this dialog, and do not replace it. */}
          <DialogHost>
            {tab === 'history' ? (
              <HistoryCard resource="documents" id={document.id} />
            ) : (
              <CommentsCard resource="documents" record={document} />
            )}
          </DialogHost>
        </Box>
      );
    }
    if (document) return <FileView document={document} />;
    if (isMissing) return <EmptyState icon={SearchOff} title="Document not found" />;
    if (error) return <LoadFailure error={error} onRetry={refetch} />;
    return <CircularProgress aria-label="Loading" size={28} />;
  }

  return (
    <Dialog
      open
      maxWidth="lg"
      fullWidth
      fullScreen={isPhone}
      onClose={closeDialog}
      slotProps={{ paper: { sx: [{ height: 1 }, isPhone && { border: 0, borderRadius: 0 }] } }}
    >
      <DialogHeading title={document?.document_title ?? 'Document'} noWrap onClose={closeDialog} />
      <Tabs value={tab} onChange={(_, next: string) => setTab(next)} sx={[tabBar, { px: 3 }]}>
        <Tab value="file" label="File" />
        <Tab value="comments" label="Comments" />
        <Tab value="history" label="History" />
      </Tabs>
      <Box sx={fileStage}>{content()}</Box>
      {document && <Footer document={document} />}
    </Dialog>
  );
}
