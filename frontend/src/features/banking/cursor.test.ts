import { cursorAt, lineAt } from './cursor';

const linesOf = (ids: string) => [...ids].map((id) => ({ id }));

describe('a cursor on the third of five lines', () => {
  const cursor = cursorAt(linesOf('abcde'), 2);

  it.each([
    ['stays when lines above it go', 'cde', 'c'],
    ['goes on to the next when its line is decided', 'abde', 'd'],
    ['skips none when several go at once', 'e', 'e'],
    ['goes on to lines that come from the next page', 'abfg', 'f'],
    ['goes back only when nothing is left below', 'ab', 'b'],
  ])('%s', (_, left, chosen) => {
    expect(lineAt(cursor, linesOf(left))?.id).toBe(chosen);
  });
});
