import { Link, Typography } from '@mui/material';
import { Fragment } from 'react';
import { Link as RouterLink } from 'react-router';
import type { Activity } from '../api/records';
import { isDisplayId } from '../shell/record-links';
import { pathToRecord } from '../shell/record-path';

// Colour alone does not show everybody where a link in a sentence is.
const link = { fontWeight: 550, textDecorationColor: 'var(--control)', textUnderlineOffset: 3 };

/** What somebody did, with a link to each live record that it names. */
export function Sentence({ phrases }: { phrases: Activity['sentence'] }) {
  return (
    <Typography>
      {phrases.map(({ text, record }, index) =>
        record ? (
          <Link
            key={index}
            component={RouterLink}
            to={pathToRecord(record)}
            underline="always"
            sx={[link, isDisplayId(text) && { whiteSpace: 'nowrap' }]}
          >
            {text}
          </Link>
        ) : (
          <Fragment key={index}>{text}</Fragment>
        ),
      )}
    </Typography>
  );
}
