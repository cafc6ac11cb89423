import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { createTheme, ThemeProvider } from '@mui/material';
import { type ReactNode, useMemo } from 'react';
import { useColorScheme } from './color-scheme';
import { components } from './components';
import { FONT_FAMILY } from './fonts';
import { type ColorScheme, PALETTES } from './palette';

// The content security policy accepts only style elements that carry this response's nonce.
export const nonce = document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce;
const styleCache = createCache({ key: 'rl', nonce });

function themeFor(mode: ColorScheme) {
  const colors = PALETTES[mode];

  return createTheme({
    palette: {
      mode,
      primary: { main: colors.brand, dark: colors.brandStrong, contrastText: colors.onBrand },
      success: { main: colors.green },
      warning: { main: colors.orange },
      error: { main: colors.red },
      background: { default: colors.canvas, paper: colors.surface },
      text: { primary: colors.ink, secondary: colors.muted },
      action: { active: colors.muted },
      divider: colors.line,
    },
    motion: { reducedMotion: 'system' },
    shape: { borderRadius: 8 },
    typography: {
      fontFamily: FONT_FAMILY,
      h1: { fontSize: '1.5rem', fontWeight: 650, lineHeight: 1.3, letterSpacing: '-0.02em' },
      h2: { fontSize: '0.9375rem', fontWeight: 600, lineHeight: 1.4 },
      h3: { fontSize: '0.875rem', fontWeight: 600, lineHeight: 1.4 },
      h6: { fontSize: '1.125rem', fontWeight: 650, letterSpacing: '-0.01em' },
      body1: { fontSize: '0.875rem' },
      body2: { fontSize: '0.8125rem' },
      button: { fontWeight: 550, textTransform: 'none' },
    },
    components,
  });
}

export function AppTheme({ children }: { children: ReactNode }) {
  const scheme = useColorScheme();
  const theme = useMemo(() => themeFor(scheme), [scheme]);

  return (
    <CacheProvider value={styleCache}>
      <ThemeProvider theme={theme}>{children}</ThemeProvider>
    </CacheProvider>
  );
}
