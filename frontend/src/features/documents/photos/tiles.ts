/** A list of square tiles, as many to a row as fit. */
export const tileGrid = (minSide: number) => ({
  display: 'grid',
  gridTemplateColumns: {
    xs: 'repeat(auto-fill, minmax(88px, 1fr))',
    sm: `repeat(auto-fill, minmax(${minSide}px, 1fr))`,
  },
  gap: 1,
  m: 0,
  p: 0,
  listStyle: 'none',
});

export const tile = {
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  aspectRatio: '1',
  overflow: 'hidden',
  border: '1px solid var(--line)',
  borderRadius: 1,
  bgcolor: 'var(--sunken)',
  '& img': { position: 'absolute', inset: 0, width: 1, height: 1, objectFit: 'cover' },
};
