import { Box } from '@mui/material';
import { Link } from 'react-router';
import { formatMonth } from '../../../../../common/months';
import type { Vacancy } from '../../../api/generated/types';
import { BAR_STYLES, barsOf } from './bars';
import type { Scale } from './scale';

/** A shorter bar has room for only a letter or two, so it has just its tooltip. */
const MIN_DAYS_FOR_TEXT = 21;

/**
 * A page has hundreds of bars and grid lines, so they are plain elements that share one set of
 * styles.
 */
const track = {
  gridArea: 'track',
  position: 'relative',
  alignSelf: 'stretch',
  minHeight: 36,
  fontSize: '0.75rem',
  fontWeight: 550,
  '& > *': { position: 'absolute' },
  '& .month': { insetBlock: 0, borderLeft: '1px solid var(--line)' },
  '& .today': { insetBlock: 0, borderLeft: '2px solid var(--ink)', pointerEvents: 'none' },
  '& [data-kind]': {
    top: 'calc(50% - 13px)',
    boxSizing: 'border-box',
    height: 26,
    borderRight: '1px solid var(--surface)',
    borderRadius: '6px',
    lineHeight: '26px',
    textIndent: 8,
    textDecoration: 'none',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
    overflow: 'hidden',
  },
  '& a:hover': { textDecoration: 'underline' },
  ...Object.fromEntries(
    Object.entries(BAR_STYLES).map(([kind, style]) => [`& [data-kind=${kind}]`, style]),
  ),
};

/** One room's row of the timeline. */
export function Track({ room, scale }: { room: Vacancy; scale: Scale }) {
  return (
    <Box sx={track}>
      {scale.months.map(({ month, first }) => (
        <span key={month} className="month" style={{ left: scale.leftOf(first) }} />
      ))}
      <span className="today" style={{ left: scale.leftOf(scale.today) }} />
      {barsOf(room, scale.today).map(({ kind, start, end, text, title, to }) => {
        const place = scale.place(start, end);
        if (!place) return null;

        const { style, days } = place;
        const children = days < MIN_DAYS_FOR_TEXT ? undefined : text;
        const shown = { style, title, 'aria-label': title, 'data-kind': kind, children };
        return to ? (
          <Link key={title} to={to} {...shown} />
        ) : (
          <span key={title} role="img" {...shown} />
        );
      })}
    </Box>
  );
}

const axis = {
  ...track,
  minHeight: 46,
  '& .month': { top: 22, bottom: 0, pl: 0.75, borderLeft: '1px solid var(--line)' },
  '& .flag': {
    top: 4,
    px: 0.75,
    borderRadius: '4px',
    bgcolor: 'var(--ink)',
    color: 'var(--surface)',
    transform: 'translateX(-50%)',
  },
};

/** The months' names, above the tracks. */
export function Axis({ scale }: { scale: Scale }) {
  return (
    <Box sx={axis}>
      {scale.months.map(({ month, first }) => (
        <span key={month} className="month" style={{ left: scale.leftOf(first) }}>
          {formatMonth(month).slice(0, 3)}
          {month.endsWith('-01') && ` ’${month.slice(2, 4)}`}
        </span>
      ))}
      <span className="flag" style={{ left: scale.leftOf(scale.today) }}>
        Today
      </span>
    </Box>
  );
}
