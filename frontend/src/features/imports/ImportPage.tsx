import TaskAlt from '@mui/icons-material/TaskAltOutlined';
import { Box, Button, Card, Tab } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link, useSearchParams } from 'react-router';
import { type Importable, IMPORTABLE, isImportable } from '../../../../common/imports';
import { capitalise } from '../../../../common/terms';
import { getJson } from '../../api/data-provider';
import type { ImportField, ImportReport } from '../../api/generated/types';
import { pathToImport } from '../../records/list/ImportButton';
import { EmptyState } from '../../ui/EmptyState';
import { LinkButton } from '../../ui/links';
import { PageHeader } from '../../ui/PageHeader';
import { PageTabs } from '../../ui/PageTabs';
import { pathTo } from '../../ui/paths';
import { CheckCard } from './CheckCard';
import { ColumnsCard } from './ColumnsCard';
import { FieldGuide } from './FieldGuide';
import { FileCard } from './FileCard';
import { countOf } from './kinds';
import { useImport } from './use-import';
import { Warnings } from './Warnings';

interface SummaryProps {
  resource: Importable;
  report: ImportReport;
  onAgain: () => void;
}

const secondary = { variant: 'outlined', color: 'inherit' } as const;

function Summary({ resource, report, onAgain }: SummaryProps) {
  const { created, unchanged, warnings } = report;
  const next = IMPORTABLE[IMPORTABLE.indexOf(resource) + 1];
  const shownOn = resource === 'charges' ? 'tenancies' : resource;

  const actions = (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
      <Button {...secondary} onClick={onAgain}>
        Another File
      </Button>
      <LinkButton {...secondary} to={pathTo(shownOn)} autoFocus={!next}>
        View {capitalise(shownOn)}
      </LinkButton>
      {next && (
        <LinkButton variant="contained" to={pathToImport(next)} autoFocus>
          Next: {capitalise(next)}
        </LinkButton>
      )}
    </Box>
  );

  return (
    <Card role="status">
      <EmptyState
        icon={TaskAlt}
        title={`${countOf(created, resource)} imported`}
        hint={unchanged > 0 ? `Already here and unchanged: ${countOf(unchanged, resource)}.` : ''}
        action={actions}
      />
      {warnings.length > 0 && (
        <Box sx={{ p: { xs: 2, sm: 2.5 }, borderTop: 1, borderColor: 'divider' }}>
          <Warnings warnings={warnings} />
        </Box>
      )}
    </Card>
  );
}

const stack = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 };

function ResourceImport({ resource }: { resource: Importable }) {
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
  const requested = useSearchParams()[0].get('resource');
  const resource = isImportable(requested) ? requested : IMPORTABLE[0];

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
      <ResourceImport key={resource} resource={resource} />
    </>
  );
}
