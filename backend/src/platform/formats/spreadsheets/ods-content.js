/* Works around what SheetJS misreads in an ODS file. */

const ATTRIBUTES = String.raw`(?:\s+[\w:.-]+="[^"]*")*`;

/** A cell with a formula or a value, but with no text. */
const BARE_CELL = new RegExp(
  String.raw`<table:table-cell(${ATTRIBUTES})\s*(?:/>|></table:table-cell>)`,
  'g',
);
const SHEET = new RegExp(String.raw`<table:table(${ATTRIBUTES})\s*>`, 'g');
const HIDING_STYLE = new RegExp(
  String.raw`<style:style(${ATTRIBUTES})\s*>\s*<style:table-properties[^<>]*table:display="false"`,
  'g',
);

/**
 * @param {string | undefined} attributes
 * @param {string} name
 */
const attribute = (attributes, name) => attributes?.split(` ${name}="`)[1]?.split('"')[0];

/**
 * The parser drops a cell that closes itself, whatever value or formula it has.
 * @param {string} xml
 * @param {string} uncalculated The text for a formula with no stored value.
 */
export function expandBareCells(xml, uncalculated) {
  return xml.replace(BARE_CELL, (cell, /** @type {string} */ attributes) => {
    const holding = (/** @type {string} */ kept, text = '') =>
      `<table:table-cell${kept}><text:p>${text}</text:p></table:table-cell>`;

    if (/\soffice:(\w+-)?value="/.test(attributes)) return holding(attributes);
    if (!/\stable:formula="/.test(attributes)) return cell;
    return holding(
      attributes.replace(/\s(table:formula|\w+:value-type)="[^"]*"/g, ''),
      uncalculated,
    );
  });
}

/**
 * Whether each sheet is hidden, in their order, which the parser does not say.
 * @param {string} xml
 */
export function hiddenSheets(xml) {
  const hiding = new Set(
    Array.from(xml.matchAll(HIDING_STYLE), ([, style]) => attribute(style, 'style:name')),
  );
  return Array.from(xml.matchAll(SHEET), ([, sheet]) =>
    hiding.has(attribute(sheet, 'table:style-name')),
  );
}
