import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import type { Style } from './styles.js';

type Face = Pick<Style, 'weight' | 'italic'>;

/** In order of preference. Each is a package of `@fontsource-variable`. */
const FAMILIES = ['inter', 'noto-sans-tamil', 'noto-sans-sc', 'noto-emoji'];

/** Text in another family stays upright. */
const HAS_ITALICS = 'inter';

/** Drawn in place of a character that no family has. */
const UNKNOWN = '?';

/** A family comes in many small files, each for some ranges of Unicode. */
interface Subset {
  name: string;
  file: string;
  italicFile?: string;
  ranges: [first: number, last: number][];
}

/** Text that one font can draw. */
export interface Run {
  text: string;
  font: Font;
}

const { resolve } = createRequire(import.meta.url);
const readPackaged = (file: string) => readFileSync(resolve(`@fontsource-variable/${file}`));

/** `U+20-7e` or `U+a0` */
function parseRange(range: string): [number, number] {
  const [first = '', last = first] = range.trim().slice(2).split('-');
  return [parseInt(first, 16), parseInt(last, 16)];
}

function subsetsOf(family: string): Subset[] {
  const index = readPackaged(`${family}/unicode.json`).toString();

  // The subsets are listed as in a style sheet, where the last match wins.
  return Object.entries(JSON.parse(index) as Record<string, string>)
    .map(([subset, ranges]) => {
      const name = `${family}-${subset.replace(/[[\]]/g, '')}`;
      const file = `${family}/files/${name}-wght-normal.woff2`;
      const italicFile = family === HAS_ITALICS ? file.replace('-normal', '-italic') : undefined;
      return { name, file, italicFile, ranges: ranges.split(',').map(parseRange) };
    })
    .reverse();
}

const SUBSETS = FAMILIES.flatMap(subsetsOf);
const opened = new Map<string, Font>();

function open(slice: Subset, { weight, italic }: Face): Font {
  const italicFile = italic ? slice.italicFile : undefined;
  const name = `${slice.name}-${weight}${italicFile ? '-italic' : ''}`;
  const known = opened.get(name);
  if (known) return known;

  const font = (create(readPackaged(italicFile ?? slice.file)) as Font).getVariation({
    wght: weight,
  });
  // pdfkit caches fonts by name, and every weight of a file has the same name.
  Object.defineProperty(font, 'postscriptName', { value: name });
  opened.set(name, font);
  return font;
}

function fontFor(character: string, face: Face): Font | undefined {
  const visible = character.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const points = Array.from(visible, (one) => one.codePointAt(0) ?? 0);

  const slice = SUBSETS.find((candidate) =>
    points.every(
      (point) =>
        candidate.ranges.some(([first, last]) => first <= point && point <= last) &&
        open(candidate, face).hasGlyphForCodePoint(point),
    ),
  );
  return slice && open(slice, face);
}

const SEGMENTER = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Splits text into graphemes: a letter with its marks is one character. */
export function charactersOf(text: string): string[] {
  return Array.from(SEGMENTER.segment(text), ({ segment }) => segment);
}

/** Finds a font for the character, or else for its base, such as an emoji without its skin tone. */
function drawable(character: string, face: Face): Run {
  const [base = UNKNOWN] = character;

  for (const text of [character, base, UNKNOWN]) {
    const font = fontFor(text, face);
    if (font) return { text, font };
  }
  throw new Error('The fonts for PDFs are damaged');
}

/** The letters and digits of a text that no family has. */
export function undrawableIn(text: string): string[] {
  return [...new Set(text.match(/[\p{L}\p{N}]/gu))].filter((one) => !fontFor(one, { weight: 400 }));
}

/**
 * Splits text by font. Runs are as long as possible, since a Tamil letter's shape depends on its
 * neighbours.
 */
export function runsOf(text: string, face: Face): Run[] {
  const runs: Run[] = [];

  for (const character of charactersOf(text)) {
    const next = drawable(character, face);
    const last = runs.at(-1);
    if (last?.font === next.font) last.text += next.text;
    else runs.push(next);
  }
  return runs;
}
