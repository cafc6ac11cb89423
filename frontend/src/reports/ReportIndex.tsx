import { Box, Card, CardActionArea, Typography } from '@mui/material';
import { Link } from 'react-router';
import { REPORT_TITLES, type ReportName } from '../../../common/reports';
import { IconTile } from '../shared/IconTile';
import { PageHeader } from '../shared/PageHeader';
import { MonthPicker, useMonth } from './MonthPicker';
import { pathToReport } from './report';
import { REPORTS } from './reports';

const GROUPS: Record<string, ReportName[]> = {
  Tenants: ['rent-roll', 'aged-arrears', 'deposits-held', 'billed', 'collected'],
  Properties: ['occupancy', 'property-margin'],
  'For your accountant': ['journal', 'trial-balance', 'xero-invoices'],
};

const cards = { display: 'grid', gridTemplateColumns: { md: 'repeat(3, 1fr)' }, gap: 2 };
const face = { display: 'flex', alignItems: 'start', justifyContent: 'start', gap: 2, p: 2.5 };

function ReportCard({ name }: { name: ReportName }) {
  const { icon, about } = REPORTS[name];

  return (
    <Card>
      <CardActionArea
        component={Link}
        to={pathToReport(name, useMonth())}
        sx={{ ...face, height: '100%', '&.Mui-focusVisible': { outlineOffset: -3 } }}
      >
        <IconTile icon={icon} />
        <div>
          <Typography sx={{ fontWeight: 600 }}>{REPORT_TITLES[name]}</Typography>
          <Typography color="textSecondary">{about}</Typography>
        </div>
      </CardActionArea>
    </Card>
  );
}

export default function ReportIndex() {
  return (
    <>
      <PageHeader
        title="Reports"
        subtitle="For any month, on screen or as an Excel or CSV file."
        actions={<MonthPicker />}
      />
      {Object.entries(GROUPS).map(([title, names]) => (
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
