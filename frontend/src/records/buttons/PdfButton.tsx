import Download from '@mui/icons-material/FileDownloadOutlined';
import { Button, type ButtonProps } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { messageOf } from '../../api/request';
import { saveFile } from '../../api/save-file';
import { toast } from '../../ui/toasts/toast';

interface PdfButtonProps extends Pick<ButtonProps, 'size' | 'variant'> {
  /** Under the API's root: 'invoices/ID/pdf'. */
  path: string;
  label?: string;
}

export function PdfButton({ path, label = 'Download PDF', ...button }: PdfButtonProps) {
  const download = useMutation({
    mutationFn: () => saveFile(path),
    onError: (error) => toast.error('Failed to download PDF', messageOf(error)),
  });

  return (
    <Button
      variant="outlined"
      color="inherit"
      {...button}
      startIcon={<Download />}
      loading={download.isPending}
      loadingPosition="start"
      onClick={() => download.mutate()}
    >
      {label}
    </Button>
  );
}
