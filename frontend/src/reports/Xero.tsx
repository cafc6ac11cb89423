import { Alert, Link, Select } from '@mui/material';
import { useState } from 'react';
import { Link as RouterLink } from 'react-router';
import type { Month } from '../../../common/months';
import { pathTo } from '../paths';
import { mayAccess } from '../session/auth-provider';
import { ExportMenu } from '../shared/ExportMenu';
import { useReportPage } from './paging';

/** Of the whole month, whatever the table below is narrowed to. */
function useXeroFiles(month: Month) {
  const totals = useReportPage('xero-invoices', month).data?.totals;
  return { files: totals?.files ?? 1, lacksCodes: Boolean(totals?.uncoded_lines) };
}

export function XeroExport({ month, filter }: { month: Month; filter: string }) {
  const [file, setFile] = useState('1');
  const { files, lacksCodes } = useXeroFiles(month);
  if (lacksCodes) return null;

  return (
    <>
      {files > 1 && (
        <Select
          native
          size="small"
          value={file}
          onChange={(event) => setFile(event.target.value)}
          inputProps={{ 'aria-label': 'File' }}
        >
          {Array.from({ length: files }, (_, index) => (
            <option key={index} value={index + 1}>
              File {index + 1} of {files}
            </option>
          ))}
        </Select>
      )}
      <ExportMenu
        path="reports/xero-invoices/export"
        query={{ month, filter, ...(files > 1 && { file }) }}
      />
    </>
  );
}

export function XeroNotice({ month }: { month: Month }) {
  const { files, lacksCodes } = useXeroFiles(month);

  if (lacksCodes) {
    return (
      <Alert severity="warning" sx={{ mb: 2 }}>
        These invoices can be exported once Xero&apos;s account codes and tax type are known.{' '}
        {mayAccess('settings', 'edit') ? (
          <Link component={RouterLink} to={pathTo('settings')} color="inherit" underline="always">
            Enter them under Settings
          </Link>
        ) : (
          'An administrator can enter them under Settings'
        )}
        .
      </Alert>
    );
  }

  return (
    files > 1 && (
      <Alert severity="info" sx={{ mb: 2 }}>
        Xero takes 500 invoices at a time, so this month is {files} files. Export each as CSV.
      </Alert>
    )
  );
}
