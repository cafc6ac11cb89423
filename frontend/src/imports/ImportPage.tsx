import { Box, Tab } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link, Navigate, useSearchParams } from 'react-router';
import { IMPORTABLE, type Importable, isImportable } from '../../../common/imports';
import { capitalise } from '../../../common/terms';
import { getJson } from '../api/data-provider';
import type { ImportField } from '../api/records';
import { pathTo } from '../paths';
import { mayAccess } from '../session/auth-provider';
import { PageHeader } from '../shared/PageHeader';
import { PageTabs } from '../shared/PageTabs';
import { CheckCard } from './CheckCard';
import { ColumnsCard } from './ColumnsCard';
import { FieldGuide } from './FieldGuide';
import { FileCard } from './FileCard';
import { pathToImport } from './ImportButton';
import { Summary } from './Summary';
import { useImport } from './use-import';

const stack = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 };

function ImportOf({ resource }: { resource: Importable }) {
  const job = useImport(resource);
  const { data: fields = [] } = useQuery({
    queryKey: ['import-fields', resource],
    queryFn: () => getJson<ImportField[]>(`imports/${resource}/fields`),
    staleTime: 'static',
  });
  const { file, report, busy } = job;

  if (report && job.isImported) {
    return <Summary resource={resource} report={report} onAgain={() => job.clear()} />;
  }
  return (
    <Box sx={stack}>
      <FileCard resource={resource} job={job} onFile={job.choose} />
      {!file && fields.length > 0 && <FieldGuide fields={fields} />}
      {report && (
        <ColumnsCard
          columns={report.columns}
          mapping={job.mapping}
          fields={fields}
          disabled={busy === 'importing'}
          onMatch={(header, field) => job.match(header, field)}
        />
      )}
      {(report ?? busy) && <CheckCard resource={resource} job={job} onImport={() => job.start()} />}
    </Box>
  );
}

export default function ImportPage() {
  const asked = useSearchParams()[0].get('resource');
  const resource = isImportable(asked) ? asked : IMPORTABLE[0];
  if (!mayAccess('import', 'list')) return <Navigate to={pathTo('home')} replace />;

  return (
    <>
      <PageHeader
        title="Import"
        subtitle="Bring in your spreadsheets, from left to right. Nothing is saved until every row is right."
      />
      <PageTabs label="What to import" value={resource}>
        {IMPORTABLE.map((one) => (
          <Tab
            key={one}
            value={one}
            label={capitalise(one)}
            component={Link}
            to={pathToImport(one)}
          />
        ))}
      </PageTabs>
      <ImportOf key={resource} resource={resource} />
    </>
  );
}
