import ArrowBack from '@mui/icons-material/ArrowBack';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, Breadcrumbs, IconButton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { PageLink } from './links';
import { pathTo } from './paths';

interface ParentPage {
  label: string;
  page: string;
}

export interface PageHeaderProps {
  title: string;
  subtitle?: string;
  badge?: ReactNode;
  /** The list that a detail page belongs to; it adds a breadcrumb and the back button. */
  parent?: ParentPage;
  actions?: ReactNode;
}

const wrappingRow = { display: 'flex', flexWrap: 'wrap', alignItems: 'center' };

export function PageHeader({ title, subtitle, badge, parent, actions }: PageHeaderProps) {
  const trail = [{ label: 'Home', page: 'home' }, ...(parent ? [parent] : [])];

  return (
    <Box sx={{ mb: 2.5, overflowWrap: 'anywhere' }}>
      <title>{`${title} · Roomledger`}</title>
      <Breadcrumbs
        aria-label="Breadcrumb"
        separator={<ChevronRight sx={{ fontSize: 16 }} />}
        sx={{ mb: 1, fontSize: '0.8125rem', '& .MuiBreadcrumbs-separator': { mx: 0.5 } }}
      >
        {trail.map(({ label, page }) => (
          <PageLink key={page} to={pathTo(page)} color="inherit">
            {label}
          </PageLink>
        ))}
        <Typography variant="body2" color="textPrimary" aria-current="page">
          {title}
        </Typography>
      </Breadcrumbs>

      <Box sx={{ ...wrappingRow, justifyContent: 'space-between', gap: 1.5, minHeight: 37 }}>
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
          {parent && (
            <IconButton
              component={RouterLink}
              to={pathTo(parent.page)}
              aria-label={`Back to ${parent.label}`}
              edge="start"
            >
              <ArrowBack fontSize="small" />
            </IconButton>
          )}
          <div>
            <Box sx={{ ...wrappingRow, columnGap: 1.5 }}>
              <Typography variant="h1">{title}</Typography>
              {badge && <Box sx={{ ...wrappingRow, gap: 1 }}>{badge}</Box>}
            </Box>
            {subtitle && <Typography color="textSecondary">{subtitle}</Typography>}
          </div>
        </Box>
        <Box sx={{ ...wrappingRow, gap: 1 }}>{actions}</Box>
      </Box>
    </Box>
  );
}
