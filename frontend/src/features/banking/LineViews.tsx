import { Box, Tab } from '@mui/material';
import { useGetList, useListContext } from 'react-admin';
import { Link, useNavigate } from 'react-router';
import { formatNumber } from '../../ui/format';
import { PageTabs } from '../../ui/PageTabs';
import { pathTo } from '../../ui/paths';
import { useShortcuts } from './shortcuts';
import { type View, VIEWS } from './views';

const count = {
  ml: 0.75,
  px: 0.875,
  borderRadius: 99,
  bgcolor: 'var(--greySoft)',
  color: 'var(--grey)',
  fontSize: '0.75rem',
  lineHeight: '18px',
  fontVariantNumeric: 'tabular-nums',
};

function Label({ view, filter }: { view: View; filter: object }) {
  const { total } = useGetList('bank-lines', {
    filter: { ...filter, status: view.statuses },
    pagination: { page: 1, perPage: 1 },
    sort: { field: 'date', order: 'ASC' },
  });

  return (
    <span>
      {view.label}{' '}
      {total !== undefined && (
        <Box component="span" sx={count}>
          {formatNumber(total)}
        </Box>
      )}
    </span>
  );
}

/** The search and the filters apply to every view, and so to the counts on the tabs. */
export function LineViews({ shown }: { shown: View }) {
  const filter = useListContext().filterValues as object;
  const navigate = useNavigate();

  const locationOf = ({ path }: View) => ({
    pathname: pathTo('bank-lines', path || undefined),
    search: `filter=${encodeURIComponent(JSON.stringify(filter))}`,
  });

  function switchView(by: number) {
    const next = VIEWS[VIEWS.indexOf(shown) + by];
    if (next) void navigate(locationOf(next));
  }
  useShortcuts({ ArrowLeft: () => switchView(-1), ArrowRight: () => switchView(1) });

  return (
    <PageTabs label="Views" value={shown.path}>
      {VIEWS.map((view) => (
        <Tab
          key={view.path}
          value={view.path}
          label={<Label view={view} filter={filter} />}
          component={Link}
          to={locationOf(view)}
        />
      ))}
    </PageTabs>
  );
}
