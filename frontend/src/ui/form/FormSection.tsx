import { Box, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';

/** The inputs of a form that is too short for sections. */
export function FormStack({ children }: { children: ReactNode }) {
  return (
    <Box sx={{ display: 'grid', gap: 2, py: 3, '& .MuiFormControl-root': { m: 0 } }}>
      {children}
    </Box>
  );
}

const numbered = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.25,
  mb: 2,
  fontSize: '0.9375rem',
  '&::before': {
    counterIncrement: 'section',
    content: 'counter(section)',
    width: 24,
    borderRadius: '50%',
    bgcolor: 'var(--brandSoft)',
    color: 'primary.main',
    fontSize: '0.75rem',
    lineHeight: '24px',
    textAlign: 'center',
  },
};

/** Sections number themselves, in the order the dialog shows them. */
export function FormSection({ title, children }: { title: string; children: ReactNode }) {
  const titleId = useId();

  return (
    <Box
      role="group"
      aria-labelledby={titleId}
      sx={{ py: 3, '& + &': { borderTop: 1, borderColor: 'divider' } }}
    >
      <Typography id={titleId} variant="h3" sx={numbered}>
        {title}
      </Typography>
      <FormColumns>{children}</FormColumns>
    </Box>
  );
}

/** Two columns of inputs; one on a phone. */
export function FormColumns({ children }: { children: ReactNode }) {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' },
        alignItems: 'start',
        gap: '16px 24px',
        '& .MuiFormControl-root': { m: 0, minWidth: 0 },
      }}
    >
      {children}
    </Box>
  );
}

/** Takes both columns. */
export function FullWidth({ children }: { children: ReactNode }) {
  return <Box sx={{ gridColumn: '1 / -1' }}>{children}</Box>;
}

/** Short inputs that share one column. */
export function InputRow({ widths, children }: { widths?: string; children: ReactNode }) {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: widths,
        gridAutoFlow: 'column',
        gridAutoColumns: 'minmax(0, 1fr)',
        alignItems: 'start',
        gap: 1.5,
      }}
    >
      {children}
    </Box>
  );
}
