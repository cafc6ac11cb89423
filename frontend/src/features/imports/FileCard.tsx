import Download from '@mui/icons-material/FileDownloadOutlined';
import { Box, Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ImportKind } from '../../../../common/imports';
import { messageOf } from '../../api/request';
import { saveFile } from '../../api/save-file';
import { CardNote, DetailCard } from '../../ui/cards/DetailCard';
import { ChosenFile } from '../../ui/files/ChosenFile';
import { DropZone, ReplaceFileButton } from '../../ui/files/DropZone';
import { SPREADSHEET_HINT, SPREADSHEET_TYPES } from '../../ui/files/files';
import { toast } from '../../ui/toasts/toast';
import { KINDS } from './kinds';
import type { ImportState } from './use-import';

function TemplateButton({ resource }: { resource: ImportKind }) {
  const download = useMutation({
    mutationFn: () => saveFile(`imports/${resource}/template`),
    onError: (error) => toast.error('Failed to download the template', messageOf(error)),
  });

  return (
    <Button size="small" startIcon={<Download />} onClick={() => download.mutate()}>
      Download Template
    </Button>
  );
}

interface FileCardProps {
  resource: ImportKind;
  job: ImportState;
  onFile: (file: File) => void;
}

export function FileCard({
  resource,
  job: { file, failure, busy, report },
  onFile,
}: FileCardProps) {
  const input = {
    label: 'File',
    types: SPREADSHEET_TYPES,
    disabled: busy === 'importing',
    onFiles: ([chosen]: File[]) => chosen && onFile(chosen),
  };

  return (
    <DetailCard title="1. Choose a File" action={<TemplateButton resource={resource} />}>
      {file ? (
        <ChosenFile transfer={{ file, error: report ? undefined : failure }}>
          <ReplaceFileButton {...input} size="small" />
        </ChosenFile>
      ) : (
        <Box sx={{ display: 'grid', gap: 1.5 }}>
          <CardNote>{KINDS[resource].hint}</CardNote>
          <DropZone {...input} hint={SPREADSHEET_HINT} />
        </Box>
      )}
    </DetailCard>
  );
}
