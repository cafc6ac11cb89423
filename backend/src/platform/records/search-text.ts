import { sql, type RawBuilder } from 'kysely';

/** Letters that Unicode does not take apart into a plain letter and an accent, and curly quotes. */
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ł: 'l',
  ı: 'i',
  ς: 'σ',
  '‘': "'",
  '’': "'",
  ʼ: "'",
};
const UNDECOMPOSED = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');

const ASCII = /^[ -~]*$/;

/** Accents only. The marks of scripts such as Tamil are vowels, and have to stay. */
const ACCENTS = /[\u0300-\u036f]/g;

/**
 * Takes case and accents out of stored text and of a search alike. Doing it here makes search
 * independent of the database's locale.
 */
export function searchText(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();

  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(UNDECOMPOSED, (letter) => PLAIN[letter] ?? letter);
}

/** As the columns that are searched hold a text. With no apostrophes, O'Brien and OBRIEN are one. */
export const toSearchForm = (text: string) => searchText(text).replaceAll("'", '');

/** What a screen puts between the parts of a name or an address, as in `CMR01, Marina Court (MB1)`. */
const SEPARATORS = /^[(·,]+|[)·,]+$/g;

/** A search for punctuation alone keeps it, since one with no words would find everything. */
export function searchWords(search: string): string[] {
  const words = searchText(search).split(/\s+/).filter(Boolean);
  const bare = words.map((word) => toSearchForm(word).replace(SEPARATORS, '')).filter(Boolean);
  return bare.length > 0 ? bare : words;
}

/** `toSearchForm` for text that is worked out in a query. Beyond ASCII, case is left to the locale. */
export function searchTextInSql(text: RawBuilder<unknown>) {
  const bare = sql`regexp_replace(lower(normalize(given, nfkd)), ${ACCENTS.source}, '', 'g')`;
  const plain = Object.entries(PLAIN).reduce(
    (folded, [letter, spelling]) => sql`replace(${folded}, ${letter}, ${spelling})`,
    sql`normalize(${bare}, nfc)`,
  );

  return sql<string>`(
    select replace(
      case length(given) when octet_length(given) then lower(given collate "C") else ${plain} end,
      '''', '')
    from (select ${text} as given offset 0) as texts)`;
}
