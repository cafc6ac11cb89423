export const plainList = { display: 'grid', m: 0, p: 0, listStyle: 'none' };

/** A list that reaches its card's edges, with a line between its items. */
export const dividedList = {
  ...plainList,
  '& > li + li': { borderTop: 1, borderColor: 'divider' },
};

export const listRow = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  px: { xs: 2, sm: 2.5 },
  py: 1.25,
};
