import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { pixelsOf, textOf } from '../../../../test/pdf.js';
import { runsOf } from './fonts.js';
import { drawImage, drawTable, PdfLayout, styled } from './index.js';

function printed(text) {
  const pdf = new PdfLayout('A test');
  pdf.write(styled.title(text));
  return pdf.finish();
}

async function pictureOf(text) {
  const { data } = await pixelsOf(await printed(text));
  return createHash('sha256').update(data).digest('hex');
}

describe('names', () => {
  // A box in place of a missing glyph would look the same for every letter.
  it.each([
    ['Chinese', ['陈', '陳', '美', '玲', '鑫', '陈美', '陈鑫']],
    ['Tamil', ['மு', 'ரு', 'க', 'ன்']],
    ['Vietnamese', ['ễ', 'Đ', 'ư']],
    ['emoji', ['🏠', '😀']],
  ])('are drawn in %s, each letter in its own shape', async (_, letters) => {
    const pictures = [];
    for (const text of ['', '?', ...letters]) pictures.push(await pictureOf(text));

    expect(new Set(pictures).size).toBe(letters.length + 2);
  });

  it('keep their letters where one line needs several fonts', async () => {
    const [text] = await textOf(await printed('Nguyễn 陈鑫美玲 Đức'));
    expect(text).toContain('Nguyễn 陈鑫美玲 Đức');
  });

  it('are shaped in Tamil, where a vowel typed after its consonant is drawn before it', async () => {
    const [text] = await textOf(await printed('\u0b9a\u0bc6'));
    expect(text).toContain('\u0bc6\u0b9a');

    const [{ font }] = runsOf('ஸ்ரீ', 400);
    expect(font.layout('ஸ்ரீ').glyphs).toHaveLength(1);
  });

  it('show a question mark for each letter of a script that has no font', async () => {
    expect(await pictureOf('Kim 김민')).toBe(await pictureOf('Kim ??'));
  });

  it('never need a missing glyph, whatever characters they hold', async () => {
    const tamil = fc.integer({ min: 0xb80, max: 0xbff }).map((code) => String.fromCodePoint(code));
    const odd = fc.constantFrom('\u200d', '\u200c', '\ufe0f', '\u0301', '\ud800', '\n', '\0', 'a');
    const emoji = fc.constantFrom('👨‍👩‍👧', '🇸🇬', '👍🏽', '1️⃣', '❤️');
    const any = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 });
    const texts = fc.sample(fc.string({ unit: fc.oneof(tamil, tamil, odd, emoji, any) }), {
      seed: 1,
      numRuns: 150,
    });

    const glyphs = texts
      .flatMap((text) => runsOf(text, 600))
      .flatMap(({ font, text }) => font.layout(text).glyphs);
    expect(glyphs.filter((glyph) => glyph.id === 0)).toHaveLength(0);
    expect((await textOf(await printed(texts.join(' ')))).at(-1)).toContain('Page');
  });
});

it('keeps regular and bold text apart', async () => {
  const pdf = new PdfLayout('A test');
  pdf.write(styled.strong('Bold'), styled.body('Regular'));

  const fonts = (await pdf.finish()).toString('latin1').match(/inter-latin-\d+/g);
  expect([...new Set(fonts)].sort()).toEqual(['inter-latin-400', 'inter-latin-600']);
});

it('flows many rows and a very long one over pages, and repeats the headings', async () => {
  const words = Array.from({ length: 1500 }, (_, index) => `w${index}.`);
  const rows = [...words.slice(0, 60), words.slice(60).join(' '), 'X'.repeat(300)];
  const pdf = new PdfLayout('A test');
  drawTable(
    pdf,
    [{ heading: 'Details' }],
    rows.map((text) => [[styled.body(text)]]),
  );

  const pages = await textOf(await pdf.finish());

  expect(pages.length).toBeGreaterThan(3);
  expect(pages.join(' ').match(/w\d+\./g)).toEqual(words);
  expect(pages.join('').match(/X/g)).toHaveLength(300);
  for (const [index, page] of pages.entries()) {
    expect(page).toMatch(new RegExp(`^DETAILS .* Page ${index + 1} of ${pages.length}$`));
  }
});

it('leaves out an unreadable image, and still finishes the file', async () => {
  const pdf = new PdfLayout('A test');

  expect(drawImage(pdf, Buffer.from('\x89PNG and no more', 'latin1'), 10, 10)).toBe(false);
  expect(await textOf(await pdf.finish())).toEqual(['A test Page 1 of 1']);
});
