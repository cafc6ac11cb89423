/** The style of an inset box inside a card or a dialog. */
export const sunkenPanel = {
  p: 2,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1.25,
  bgcolor: 'var(--sunken)',
};

/** For Delete and its like, which must not draw the eye from a page's next step. */
export const quietUntilPointedAt = { '&:not(:hover, :focus-visible)': { color: 'text.secondary' } };

export const tabBar = {
  minHeight: 40,
  '& .MuiTab-root': { minWidth: 0, minHeight: 40, mr: 2, px: 0.5, textTransform: 'none' },
};

export const underHeader = { mt: -1, mb: 2.5, borderBottom: 1, borderColor: 'divider' };

export const STAT_FIGURE = {
  my: 0.25,
  fontSize: { xs: '1.1875rem', sm: '1.625rem' },
  fontWeight: 650,
  letterSpacing: '-0.02em',
  lineHeight: 1.3,
};
