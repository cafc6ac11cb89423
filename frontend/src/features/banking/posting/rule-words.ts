const MONTH =
  /^(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t(ember)?)?|oct(ober)?|nov(ember)?|dec(ember)?)$/i;

const MAX_WORDS = 8;

/** The words of a line's text that will be the same next time: not its numbers, codes or months. */
export function lastingWords(description: string): string {
  const words = description.match(/[\p{L}\p{M}\p{N}'’]+/gu) ?? [];
  const lasting = words.filter((word) => !/\p{N}/u.test(word) && !MONTH.test(word));
  return [...new Set(lasting)].slice(0, MAX_WORDS).join(' ');
}
