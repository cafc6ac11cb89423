/* The parts of an XLSX file around its sheets. */

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export const XLSX_MEDIA_TYPE = `${MEDIA_TYPE}.sheet`;
export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const NAMESPACE = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;

/** Formats 4 and 49 are built in: `#,##0.00`, and text, which stays text when it is edited. */
const FORMATS = {
  number: 'numFmtId="0"',
  money: 'numFmtId="4"',
  text: 'numFmtId="49"',
  day: 'numFmtId="164"',
  instant: 'numFmtId="165"',
  header: 'numFmtId="49" fontId="1" applyFont="1"',
};

export type Style = keyof typeof FORMATS;

const STYLE_NAMES = Object.keys(FORMATS);

export const styleIndex = (style: Style) => STYLE_NAMES.indexOf(style);

const FONT = '<sz val="11"/><name val="Calibri"/>';

const STYLES = `<styleSheet ${NAMESPACE}>
<numFmts count="2">
  <numFmt numFmtId="164" formatCode="dd mmm yyyy"/>
  <numFmt numFmtId="165" formatCode="dd mmm yyyy hh:mm:ss"/>
</numFmts>
<fonts count="2"><font>${FONT}</font><font><b/>${FONT}</font></fonts>
<fills count="2">
  <fill><patternFill patternType="none"/></fill>
  <fill><patternFill patternType="gray125"/></fill>
</fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="${STYLE_NAMES.length}">${Object.values(FORMATS)
  .map((format) => `<xf ${format} xfId="0" applyNumberFormat="1"/>`)
  .join('')}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

export const sheetPath = (number: number) => `xl/worksheets/sheet${number}.xml`;

/** A sheet's name has at most 31 characters, and few kinds of punctuation. */
function sheetName(name: string, number: number): string {
  const plain = name.replace(/[^\w -]/g, '').slice(0, 26) || 'Sheet';
  return number === 1 ? plain : `${plain} (${number})`;
}

function relationships(targets: [type: string, path: string][]): string {
  const each = targets.map(
    ([type, path], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

function contentTypes(sheets: number[]): string {
  const typed = (path: string, type: string) =>
    `<Override PartName="/${path}" ContentType="${MEDIA_TYPE}.${type}+xml"/>`;

  return `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
${typed('xl/workbook.xml', 'sheet.main')}
${typed('xl/styles.xml', 'styles')}
${sheets.map((number) => typed(sheetPath(number), 'worksheet')).join('')}
</Types>`;
}

/** The XML of each part, by its path in the archive. */
export function workbookParts(name: string, sheetCount: number): Record<string, string> {
  const sheets = Array.from({ length: sheetCount }, (_, index) => index + 1);
  const tabs = sheets.map(
    (number) =>
      `<sheet name="${sheetName(name, number)}" sheetId="${number}" r:id="rId${number}"/>`,
  );

  return {
    '[Content_Types].xml': contentTypes(sheets),
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/_rels/workbook.xml.rels': relationships([
      ...sheets.map((number): [string, string] => ['worksheet', `worksheets/sheet${number}.xml`]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': STYLES,
    'xl/workbook.xml': `<workbook ${NAMESPACE} xmlns:r="${RELATIONS}">
<bookViews><workbookView/></bookViews><sheets>${tabs.join('')}</sheets>
</workbook>`,
  };
}
