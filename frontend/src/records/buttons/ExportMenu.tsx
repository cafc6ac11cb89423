import Download from '@mui/icons-material/FileDownloadOutlined';
import { Box, Button, CircularProgress, MenuItem } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ExportFormat } from '../../../../common/spreadsheets';
import { messageOf } from '../../api/request';
import { saveFile } from '../../api/save-file';
import { DropdownMenu, useDropdownMenu } from '../../ui/DropdownMenu';
import { toast } from '../../ui/toasts/toast';

const CHOICES: [ExportFormat, string][] = [
  ['xlsx', 'Excel (.xlsx)'],
  ['csv', 'CSV (.csv)'],
];

/** Hiding the label on phones leaves room for the page's own buttons. */
const ICON_ONLY_ON_PHONES = {
  minWidth: 0,
  minHeight: 36,
  '& .MuiButton-startIcon': { mr: { xs: -0.5, sm: 1 } },
};

interface ExportMenuProps {
  /** Under the API's root: 'exports/rooms'. */
  path: string;
  /** The rest of the query string, besides the format. */
  query?: Record<string, string>;
  /** Replaces 'Export'. */
  label?: string;
}

/** Downloads a route's rows as an Excel or CSV file. An interrupted download is not saved. */
export function ExportMenu({ path, query, label = 'Export' }: ExportMenuProps) {
  const menu = useDropdownMenu();
  const download = useMutation({
    mutationFn: (format: ExportFormat) =>
      saveFile(`${path}?${new URLSearchParams({ ...query, format })}`),
    onError: (error) => toast.error('Failed to export', messageOf(error)),
  });

  function choose(format: ExportFormat) {
    menu.close();
    download.mutate(format);
  }

  return (
    <>
      {/* The button is never disabled, so that the closing menu can return the focus to it. */}
      <Button
        variant="outlined"
        color="inherit"
        startIcon={
          download.isPending ? (
            <CircularProgress size={18} color="inherit" aria-hidden />
          ) : (
            <Download />
          )
        }
        aria-label={label}
        {...menu.opener}
        aria-busy={download.isPending}
        sx={ICON_ONLY_ON_PHONES}
      >
        <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
          {label}
        </Box>
      </Button>
      <DropdownMenu menu={menu}>
        {CHOICES.map(([format, label]) => (
          <MenuItem key={format} disabled={download.isPending} onClick={() => choose(format)}>
            {label}
          </MenuItem>
        ))}
      </DropdownMenu>
    </>
  );
}
