export const FONT_FAMILY =
  "'Inter Variable', 'Noto Sans Tamil Variable', 'Noto Sans SC Variable', system-ui, sans-serif";

/** The scripts of Singapore that Inter lacks. Each style sheet fetches only the letters in use. */
const missing = new Map([
  [/\p{Script=Han}/u, () => import('@fontsource-variable/noto-sans-sc/index.css')],
  [/\p{Script=Tamil}/u, () => import('@fontsource-variable/noto-sans-tamil/index.css')],
]);

/** Downloads a font only once a text needs it. If the download fails, the system's font is used. */
export function loadFontsFor(text: string): void {
  for (const [script, load] of missing) {
    if (!script.test(text)) continue;
    missing.delete(script);
    load().catch(() => undefined);
  }
}
