import { Box, Typography } from '@mui/material';
import { DotSeparated } from '../DotSeparated';
import { PageLink } from '../links';
import { SecondaryText } from '../TwoLines';
import { RowCheckbox, SELECT_ALL, SelectAllCheckbox, type Selection } from './selection';
import { rowKey, type TableLayout } from './table';

interface PhoneListProps<Row> {
  label: string;
  table: TableLayout<Row>;
  rows: Row[];
  selection?: Selection<Row>;
}

const item = {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  px: 2,
  py: 1.5,
  // Above the link that covers the item.
  '& button': { position: 'relative', zIndex: 1 },
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

const stretchedLink = { '&::after': { content: '""', position: 'absolute', inset: 0 } };

const selectAll = {
  display: 'flex',
  alignItems: 'center',
  gap: 0.5,
  px: { xs: 0.75, sm: 1.25 },
  borderBottom: 1,
  borderColor: 'divider',
  bgcolor: 'var(--sunken)',
  color: 'text.secondary',
  typography: 'body2',
};

/** For a list that has no row of headings to hold the tick box. */
export function SelectAllRow<Row>({ selection }: { selection: Selection<Row> }) {
  return (
    <Box component="label" sx={selectAll}>
      <SelectAllCheckbox selection={selection} />
      {SELECT_ALL}
    </Box>
  );
}

export function PhoneList<Row extends object>(props: PhoneListProps<Row>) {
  const { label, table, rows, selection } = props;
  return (
    <>
      {selection && <SelectAllRow selection={selection} />}
      <Box component="ul" aria-label={label} sx={{ m: 0, p: 0 }}>
        {rows.map((row, index) => {
          const { title, details, below, aside } = table.summary(row);
          const to = table.linkTo?.(row);

          return (
            <Box component="li" key={rowKey(row, index)} sx={item}>
              {selection && (
                <Box sx={{ ml: -1.25, mr: -1 }}>
                  <RowCheckbox selection={selection} row={row} />
                </Box>
              )}
              <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
                <Typography sx={{ fontWeight: 550 }}>
                  {to ? (
                    <PageLink to={to} color="inherit" sx={stretchedLink}>
                      {title}
                    </PageLink>
                  ) : (
                    title
                  )}
                </Typography>
                <SecondaryText>
                  <DotSeparated parts={details} />
                </SecondaryText>
                {below}
              </Box>
              {aside}
            </Box>
          );
        })}
      </Box>
    </>
  );
}
