import { Box, Card, CardActionArea, Typography } from '@mui/material';
import { Link } from 'react-router';
import { permissionForReport, REPORT_TITLES, type ReportName } from '../../../../../common/reports';
import { hasPermission } from '../../../records/registry/registry';
import { IconTile } from '../../../ui/IconTile';
import { PageHeader } from '../../../ui/PageHeader';
import { AccountantFileButton } from '../../accounting/accountant/AccountantFileButton';
import { MonthPicker, useMonth } from '../../../records/list/MonthPicker';
import { pathToReport } from './report';
import { ABOUT } from './reports';

const GROUPS: Record<string, ReportName[]> = {
  Company: ['profit-and-loss', 'balance-sheet'],
  Tenants: ['rent-roll', 'aged-arrears', 'deposits-held', 'billed', 'collected'],
  Properties: ['occupancy', 'property-margin', 'landlord-deposits'],
  'For your accountant': [
    'journal',
    'trial-balance',
    'xero-invoices',
    'xero-bills',
    'xero-journal',
  ],
};

const cards = { display: 'grid', gridTemplateColumns: { md: 'repeat(3, 1fr)' }, gap: 2 };
const cardButton = {
  display: 'flex',
  alignItems: 'start',
  justifyContent: 'start',
  gap: 2,
  p: 2.5,
};

function ReportCard({ name }: { name: ReportName }) {
  const { icon, description } = ABOUT[name];

  return (
    <Card>
      <CardActionArea
        component={Link}
        to={pathToReport(name, useMonth())}
        sx={{ ...cardButton, height: '100%', '&.Mui-focusVisible': { outlineOffset: -3 } }}
      >
        <IconTile icon={icon} />
        <div>
          <Typography sx={{ fontWeight: 600 }}>{REPORT_TITLES[name]}</Typography>
          <Typography color="textSecondary">{description}</Typography>
        </div>
      </CardActionArea>
    </Card>
  );
}

export default function ReportIndex() {
  const month = useMonth();
  const groups = Object.entries(GROUPS)
    .map(([title, all]) => ({
      title,
      names: all.filter((name) => hasPermission(permissionForReport(name))),
    }))
    .filter(({ names }) => names.length > 0);

  return (
    <>
      <PageHeader
        title="Reports"
        subtitle="For any month, on screen or as an Excel or CSV file."
        actions={
          <>
            <MonthPicker />
            <AccountantFileButton month={month} />
          </>
        }
      />
      {groups.map(({ title, names }) => (
        <Box key={title} component="section" aria-label={title} sx={{ mb: 3 }}>
          <Typography variant="h2" sx={{ mb: 1.25 }}>
            {title}
          </Typography>
          <Box sx={cards}>
            {names.map((name) => (
              <ReportCard key={name} name={name} />
            ))}
          </Box>
        </Box>
      ))}
    </>
  );
}
