import { Box, Typography } from '@mui/material';
import { SecondaryText } from '../../ui/TwoLines';
import { byNote, type RowNote } from './bulk-run';

const list = {
  maxHeight: 240,
  m: 0,
  mt: 0.75,
  px: 1.5,
  py: 0.5,
  overflow: 'auto',
  overflowWrap: 'anywhere',
  listStyle: 'none',
  borderRadius: 1,
  '& li': { py: 0.75 },
};

const BACKGROUNDS = {
  plain: 'var(--sunken)',
  warning: 'var(--orangeSoft)',
  error: 'var(--redSoft)',
};

interface RowNotesProps<Row> {
  title: string;
  tone?: keyof typeof BACKGROUNDS;
  notes: RowNote<Row>[];
  nameOf: (row: Row) => string;
  /** Rows with the same note share one item. */
  isGrouped?: boolean;
}

/** Names some rows, each with what will happen or has happened to it. */
export function RowNotes<Row>(props: RowNotesProps<Row>) {
  const { title, tone = 'plain', notes, nameOf } = props;
  if (notes.length === 0) return null;

  const items = props.isGrouped
    ? byNote(notes, nameOf)
    : notes.map(({ row, note }) => ({ names: nameOf(row), note }));

  return (
    <div>
      <Typography variant="body2" sx={{ fontWeight: 600 }}>
        {title} ({notes.length})
      </Typography>
      <Box
        component="ul"
        aria-label={title}
        tabIndex={0}
        sx={[list, { bgcolor: BACKGROUNDS[tone] }]}
      >
        {items.map(({ names, note }, index) => (
          <li key={index}>
            {names}
            {note && <SecondaryText>{note}</SecondaryText>}
          </li>
        ))}
      </Box>
    </div>
  );
}
