import type { ThemeOptions } from '@mui/material';

const BORDER = '1px solid var(--line)';
const FLOATING = { border: BORDER, boxShadow: '0 12px 32px var(--shadow)' };

const alertColors = (tone: string) => ({
  backgroundColor: `var(--${tone}Soft)`,
  color: 'var(--ink)',
  '& .MuiAlert-icon': { color: `var(--${tone})` },
});

/** How MUI's components look in this product. */
export const components: ThemeOptions['components'] = {
  MuiButtonBase: {
    defaultProps: { disableRipple: true },
    styleOverrides: {
      root: { '&.Mui-focusVisible': { outline: '2px solid var(--brand)', outlineOffset: 2 } },
    },
  },
  MuiButton: {
    defaultProps: { disableElevation: true },
    styleOverrides: {
      root: { whiteSpace: 'nowrap', flexShrink: 0 },
      outlined: { borderColor: 'var(--control)', backgroundColor: 'var(--surface)' },
    },
  },
  MuiLink: { defaultProps: { underline: 'hover' } },
  MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
  MuiCard: {
    defaultProps: { variant: 'outlined' },
    styleOverrides: { root: { borderRadius: 12 } },
  },
  MuiDialog: { styleOverrides: { paper: { ...FLOATING, borderRadius: 14 } } },
  MuiDialogActions: { styleOverrides: { root: { padding: '14px 24px' } } },
  MuiPopover: { styleOverrides: { paper: FLOATING } },
  MuiMenuItem: {
    styleOverrides: { root: { '&.Mui-focusVisible': { outlineOffset: -2 } } },
  },
  MuiTab: {
    styleOverrides: { root: { minHeight: 44, '&.Mui-focusVisible': { outlineOffset: -4 } } },
  },
  MuiAlert: {
    styleOverrides: {
      root: {
        variants: [
          { props: { severity: 'info' }, style: alertColors('brand') },
          { props: { severity: 'warning' }, style: alertColors('orange') },
          { props: { severity: 'error' }, style: alertColors('red') },
        ],
      },
    },
  },

  MuiTableCell: {
    styleOverrides: {
      root: {
        padding: '11px 20px',
        borderBottom: BORDER,
        fontSize: '0.875rem',
      },
      alignRight: { fontVariantNumeric: 'tabular-nums' },
      head: {
        paddingBlock: 8,
        backgroundColor: 'var(--sunken)',
        color: 'var(--muted)',
        fontSize: '0.75rem',
        fontWeight: 600,
        whiteSpace: 'nowrap',
      },
    },
  },
  MuiTableSortLabel: { styleOverrides: { icon: { opacity: 0.35, fontSize: 14 } } },

  // Labels stand above their inputs instead of floating in them.
  MuiTextField: { defaultProps: { variant: 'outlined', size: 'small', fullWidth: true } },
  MuiFormControl: { defaultProps: { variant: 'outlined', size: 'small', fullWidth: true } },
  MuiInputLabel: {
    defaultProps: { shrink: true },
    styleOverrides: {
      root: {
        '&&': { position: 'static', maxWidth: 'none', transform: 'none' },
        marginBottom: 5,
        color: 'var(--ink)',
        fontSize: '0.8125rem',
        fontWeight: 500,
      },
    },
  },
  MuiOutlinedInput: {
    styleOverrides: {
      root: {
        backgroundColor: 'var(--surface)',
        // iOS zooms in on a focused input whose text is smaller than this.
        '@media (pointer: coarse)': { fontSize: '1rem' },
      },
      input: { '&::placeholder': { color: 'var(--muted)', opacity: 1 } },
      notchedOutline: { top: 0, borderColor: 'var(--control)', '& legend': { display: 'none' } },
    },
  },
  // The hint of a read-only input says why it is read-only, so it has to stay readable.
  MuiFormHelperText: {
    styleOverrides: { root: { marginInline: 0, '&.Mui-disabled': { color: 'var(--muted)' } } },
  },
  MuiAutocomplete: { defaultProps: { fullWidth: true }, styleOverrides: { paper: FLOATING } },
  MuiToggleButton: {
    styleOverrides: {
      root: {
        padding: '4px 12px',
        color: 'var(--muted)',
        '&.Mui-selected': { backgroundColor: 'var(--brandSoft)', color: 'var(--brandStrong)' },
      },
    },
  },
};
