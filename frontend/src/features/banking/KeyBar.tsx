import { Box } from '@mui/material';
import { hiddenOnTouch, KeyCap } from './KeyCap';
import { mayReconcile } from './line';

type Legend = [meaning: string, ...keys: string[]][];

const NAVIGATION_KEYS: Legend = [
  ['Line', '↑', '↓'],
  ['View', '←', '→'],
  ['Search', '/'],
  ['Tick', 'X'],
];

const DECISION_KEYS: Legend = [
  ['Accept', 'A'],
  ['Match', 'M'],
  ['Split', 'S'],
  ['Categorise', 'C'],
  ['Transfer', 'T'],
  ['Ignore', 'I'],
  ['Undo this line', 'U'],
  ['Undo the last', 'Z'],
];

const bar = {
  position: 'sticky',
  bottom: 0,
  zIndex: 1,
  display: 'flex',
  flexWrap: 'wrap',
  gap: '6px 20px',
  m: 0,
  px: 0.5,
  py: 1.5,
  bgcolor: 'var(--canvas)',
  color: 'text.secondary',
  typography: 'body2',
  '& li': { display: 'flex', alignItems: 'center', gap: 0.5 },
  '& kbd:last-of-type': { mr: 0.25 },
  // The bar of bulk actions sticks to the same edge.
  'main:has(.bulk-bar) &': { position: 'static' },
  ...hiddenOnTouch,
};

export function KeyBar() {
  return (
    <Box component="ul" aria-label="Keys" sx={bar}>
      {[...NAVIGATION_KEYS, ...(mayReconcile() ? DECISION_KEYS : [])].map(([meaning, ...keys]) => (
        <li key={meaning}>
          {keys.map((key) => (
            <KeyCap key={key}>{key}</KeyCap>
          ))}
          {meaning}
        </li>
      ))}
    </Box>
  );
}
