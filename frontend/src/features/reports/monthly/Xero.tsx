import { Alert } from '@mui/material';
import { useState } from 'react';
import type { Month } from '../../../../../common/months';
import { ExportMenu } from '../../../records/buttons/ExportMenu';
import { mayAccess } from '../../../records/registry/registry';
import { toChoices } from '../../../ui/choices';
import { ChoiceSelect } from '../../../ui/ChoiceSelect';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { useReportPage } from './paging';

/** These figures cover the whole month, whatever the table's filters are. */
function useXeroFiles(month: Month) {
  const totals = useReportPage('xero-invoices', month).data?.totals;
  return { files: totals?.files ?? 1, lacksCodes: Boolean(totals?.uncoded_lines) };
}

export function XeroExport({ month, filter }: { month: Month; filter: string }) {
  const [file, setFile] = useState('1');
  const { files, lacksCodes } = useXeroFiles(month);
  if (lacksCodes) return null;
  const numbers = Array.from({ length: files }, (_, index) => String(index + 1));
  const choices = toChoices(numbers, (number) => `File ${number} of ${files}`);

  return (
    <>
      {files > 1 && <ChoiceSelect label="File" value={file} choices={choices} onChange={setFile} />}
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
          <PageLink to={pathTo('settings')} color="inherit" underline="always">
            Enter them under Settings
          </PageLink>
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
