import { Alert, Box } from '@mui/material';
import { useState } from 'react';
import type { Month } from '../../../../../common/months';
import type { XeroReportName } from '../../../../../common/reports';
import { ExportMenu } from '../../../records/buttons/ExportMenu';
import { toChoices } from '../../../ui/choices';
import { ChoiceSelect } from '../../../ui/ChoiceSelect';
import {
  MissingXeroCodes,
  useAccountantFileSummary,
} from '../../accounting/accountant/MissingXeroCodes';
import { useReportPage } from './paging';

interface XeroProps {
  name: XeroReportName;
  month: Month;
}

/** These figures cover the whole month, whatever the table's filters are. */
function useXeroFiles({ name, month }: XeroProps) {
  const totals = useReportPage(name, month).data?.totals;
  return { files: totals?.files ?? 1, lacksCodes: Boolean(totals?.uncoded_lines) };
}

export function XeroExport({ name, month, filter }: XeroProps & { filter: string }) {
  const [file, setFile] = useState('1');
  const { files, lacksCodes } = useXeroFiles({ name, month });
  if (lacksCodes) return null;
  const numbers = Array.from({ length: files }, (_, index) => String(index + 1));
  const choices = toChoices(numbers, (number) => `File ${number} of ${files}`);

  return (
    <>
      {files > 1 && <ChoiceSelect label="File" value={file} choices={choices} onChange={setFile} />}
      <ExportMenu
        path={`reports/${name}/export`}
        query={{ month, filter, ...(files > 1 && { file }) }}
      />
    </>
  );
}

function CodesNeeded({ name, month }: XeroProps) {
  const { data } = useAccountantFileSummary(month);
  if (!data) return null;
  const accounts = data.uncoded_accounts.filter(({ needed_by }) => needed_by.includes(name));

  return (
    <Box sx={{ mb: 2 }}>
      <MissingXeroCodes accounts={accounts} lacksTaxType={data.lacks_tax_type}>
        This report can then be exported.
      </MissingXeroCodes>
    </Box>
  );
}

export function XeroNotice(props: XeroProps) {
  const { files, lacksCodes } = useXeroFiles(props);
  if (lacksCodes) return <CodesNeeded {...props} />;

  return (
    files > 1 && (
      <Alert severity="info" sx={{ mb: 2 }}>
        Xero limits the size of an import, so this month is {files} files. Export each as CSV.
      </Alert>
    )
  );
}
