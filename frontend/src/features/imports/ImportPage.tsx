import { Box, Tab } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link, useSearchParams } from 'react-router';
import { IMPORT_KINDS, type ImportKind, isImportKind } from '../../../../common/imports';
import { getJson } from '../../api/data-provider';
import type { ImportField } from '../../api/generated/types';
import { pathToImport } from '../../records/list/ImportButton';
import { PageHeader } from '../../ui/PageHeader';
import { PageTabs } from '../../ui/PageTabs';
import { BillingCard } from './BillingCard';
import { CheckCard } from './CheckCard';
import { ColumnsCard } from './ColumnsCard';
import { FieldGuide } from './FieldGuide';
import { FileCard } from './FileCard';
import { ImportResult } from './ImportResult';
import { titleOf } from './kinds';
import { RecentImports } from './RecentImports';
import { useImport } from './use-import';

const stack = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 };

function ResourceImport({ resource }: { resource: ImportKind }) {
  const job = useImport(resource);
  const { data: fields = [] } = useQuery({
    queryKey: ['import-fields', resource],
    queryFn: () => getJson<ImportField[]>(`imports/${resource}/fields`),
    staleTime: 'static',
  });
  const { file, report, busy } = job;

  if (report && job.isImported) {
    return <ImportResult resource={resource} report={report} onAgain={() => job.clear()} />;
  }
  return (
    <Box sx={stack}>
      <FileCard resource={resource} job={job} onFile={job.choose} />
      {!file && <RecentImports />}
      {!file && fields.length > 0 && <FieldGuide fields={fields} />}
      {report && <ColumnsCard columns={report.columns} fields={fields} job={job} />}
      {report && resource === 'rent-roll' && <BillingCard job={job} />}
      {(report ?? busy) && <CheckCard resource={resource} fields={fields} job={job} />}
    </Box>
  );
}

export default function ImportPage() {
  const requested = useSearchParams()[0].get('resource');
  const resource = isImportKind(requested) ? requested : IMPORT_KINDS[0];

  return (
    <>
      <PageHeader
        title="Import"
        subtitle="Bring in your rent roll, or separate files from left to right. Nothing is saved until every row is right."
      />
      <PageTabs label="What to import" value={resource}>
        {IMPORT_KINDS.map((one) => (
          <Tab key={one} value={one} label={titleOf(one)} component={Link} to={pathToImport(one)} />
        ))}
      </PageTabs>
      <ResourceImport key={resource} resource={resource} />
    </>
  );
}
