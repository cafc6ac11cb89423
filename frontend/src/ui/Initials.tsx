import { Avatar } from '@mui/material';

const avatar = {
  width: 32,
  height: 32,
  bgcolor: 'var(--brandSoft)',
  color: 'primary.main',
  fontSize: '0.75rem',
  fontWeight: 650,
};

export function Initials({ name }: { name: string }) {
  const [first = '', ...others] = name.trim().split(/\s+/);
  const letters = [first, others.at(-1) ?? ''].map((word) => [...word][0]);

  return (
    <Avatar component="span" aria-hidden sx={avatar}>
      {letters.join('').toUpperCase()}
    </Avatar>
  );
}
