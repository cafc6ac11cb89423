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

/** The same for text that is worked out in a query. Beyond ASCII, case is left to the locale. */
export function searchTextInSql(text: RawBuilder<unknown>) {
  const bare = sql`regexp_replace(lower(normalize(given, nfkd)), ${ACCENTS.source}, '', 'g')`;
  const plain = Object.entries(PLAIN).reduce(
    (folded, [letter, spelling]) => sql`replace(${folded}, ${letter}, ${spelling})`,
    sql`normalize(${bare}, nfc)`,
  );

  return sql<string>`(
    select case length(given) when octet_length(given) then lower(given collate "C") else ${plain} end
    from (select ${text} as given offset 0) as texts)`;
}
