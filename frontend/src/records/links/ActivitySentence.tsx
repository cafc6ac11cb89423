import { Typography } from '@mui/material';
import { Fragment } from 'react';
import type { Activity } from '../../api/generated/types';
import { PageLink } from '../../ui/links';
import { pathToRecord } from '../registry/registry';
import { isDisplayId } from './display-id-links';

// Links are underlined, because not everybody can tell them by colour.
const link = { fontWeight: 550, textDecorationColor: 'var(--control)', textUnderlineOffset: 3 };

/** What somebody did, with a link to each live record that it names. */
export function ActivitySentence({ phrases }: { phrases: Activity['sentence'] }) {
  return (
    <Typography>
      {phrases.map(({ text, record }, index) =>
        record ? (
          <PageLink
            key={index}
            to={pathToRecord(record)}
            underline="always"
            sx={[link, isDisplayId(text) && { whiteSpace: 'nowrap' }]}
          >
            {text}
          </PageLink>
        ) : (
          <Fragment key={index}>{text}</Fragment>
        ),
      )}
    </Typography>
  );
}
