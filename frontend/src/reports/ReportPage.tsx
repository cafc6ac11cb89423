import { Card, Tab, Tabs } from '@mui/material';
import { Link, useParams } from 'react-router';
import { REPORT_TITLES, type ReportName } from '../../../common/reports';
import { NotFoundPage } from '../public/NotFoundPage';
import { tabBar, underHeader } from '../shared/detail/RecordTabs';
import { ExportMenu } from '../shared/ExportMenu';
import { PageHeader } from '../shared/PageHeader';
import { useAsked } from './asked';
import { MonthPicker, useMonth } from './MonthPicker';
import { pathToReport, routeOf } from './report';
import { isReportName, REPORTS } from './reports';
import { ReportTable } from './ReportTable';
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

function MonthReport({ name }: { name: ReportName }) {
  const [title, report] = [REPORT_TITLES[name], REPORTS[name]];
  const month = useMonth();
  const asked = useAsked();
  const isXero = name === 'xero-invoices';

  return (
    <>
      <PageHeader
        title={title}
        subtitle={report.about}
        parent={{ label: 'Reports', page: `reports?month=${month}` }}
        actions={
          <>
            <MonthPicker />
            {isXero ? (
              <XeroExport key={month} month={month} filter={asked.query.filter} />
            ) : (
              <ExportMenu path={`${routeOf(name)}/export`} query={{ month, ...asked.query }} />
            )}
          </>
        }
      />
      {BOOKS.includes(name) && <BookTabs name={name} />}
      {isXero && <XeroNotice key={month} month={month} />}
      <Card>
        <ReportTable key={asked.address} name={name} month={month} asked={asked} />
      </Card>
    </>
  );
}

export default function ReportPage() {
  const { name = '' } = useParams();
  return isReportName(name) ? <MonthReport name={name} /> : <NotFoundPage embedded />;
}
