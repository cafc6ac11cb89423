import { Card, Tab, Tabs } from '@mui/material';
import { Link, Navigate, useParams } from 'react-router';
import {
  isStatement,
  isXeroReport,
  permissionForReport,
  REPORT_TITLES,
  type ReportName,
} from '../../../../../common/reports';
import { NotFoundPage } from '../../../public/NotFoundPage';
import { ExportMenu } from '../../../records/buttons/ExportMenu';
import { ClosedBadge } from '../../../records/closed-months';
import { hasPermission } from '../../../records/registry/registry';
import { pathTo } from '../../../ui/paths';
import { PageHeader } from '../../../ui/PageHeader';
import { tabBar, underHeader } from '../../../ui/styles';
import { MonthPicker, useMonth } from '../../../records/list/MonthPicker';
import { pathToReport, routeOf } from './report';
import { useReportQuery } from './report-query';
import { isReportName, REPORTS, type TableName } from './reports';
import { ReportTable } from './ReportTable';
import { StatementPage } from './StatementPage';
import { XeroExport, XeroNotice } from './Xero';

const BOOKS: ReportName[] = ['journal', 'trial-balance'];

function BookTabs({ name }: { name: ReportName }) {
  const month = useMonth();

  return (
    <Tabs value={name} aria-label="The books" sx={[tabBar, underHeader]}>
      {BOOKS.map((book) => (
        <Tab
          key={book}
          value={book}
          label={REPORT_TITLES[book]}
          component={Link}
          to={pathToReport(book, month)}
        />
      ))}
    </Tabs>
  );
}

function MonthReport({ name }: { name: TableName }) {
  const [title, report] = [REPORT_TITLES[name], REPORTS[name]];
  const month = useMonth();
  const reportQuery = useReportQuery(name);
  const isXero = isXeroReport(name);

  return (
    <>
      <PageHeader
        title={title}
        subtitle={report.description}
        badge={<ClosedBadge month={month} />}
        parent={{ label: 'Reports', page: `reports?month=${month}` }}
        actions={
          <>
            <MonthPicker />
            {isXero ? (
              <XeroExport
                key={name + month}
                name={name}
                month={month}
                filter={reportQuery.query.filter}
              />
            ) : (
              <ExportMenu
                path={`${routeOf(name)}/export`}
                query={{ month, ...reportQuery.query }}
              />
            )}
          </>
        }
      />
      {BOOKS.includes(name) && <BookTabs name={name} />}
      {isXero && <XeroNotice key={name + month} name={name} month={month} />}
      <Card>
        <ReportTable key={reportQuery.url} name={name} month={month} reportQuery={reportQuery} />
      </Card>
    </>
  );
}

export default function ReportPage() {
  const { name = '' } = useParams();
  if (!isReportName(name)) return <NotFoundPage embedded />;
  if (!hasPermission(permissionForReport(name))) return <Navigate to={pathTo('reports')} replace />;
  return isStatement(name) ? <StatementPage name={name} /> : <MonthReport name={name} />;
}
