import { strToU8, zipSync } from 'fflate';

/** The rows of a sheet as its XML has them. */
export function rowsXml(rows) {
  const cell = (text, column, row) =>
    `<c r="${'ABCD'[column]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  return rows
    .map(
      (row, at) =>
        `<row r="${at + 1}">${row.map((text, n) => cell(text, n, at + 1)).join('')}</row>`,
    )
    .join('');
}

/** The least that makes an .xlsx file, from each sheet's name and the XML of its rows. */
export function workbook(sheets, level = 6) {
  const names = Object.keys(sheets);
  const space = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (write) => names.map(write).join('');
  const files = {
    '_rels/.rels': `<Relationships><Relationship Id="b" Type="${space}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/workbook.xml': `<workbook xmlns:r="${space}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="s${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, n) => `<Relationship Id="s${n}" Type="${space}/worksheet" Target="worksheets/${n}.xml"/>`)}<Relationship Id="t" Type="${space}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet/>',
  };
  names.forEach((name, n) => {
    files[`xl/worksheets/${n}.xml`] =
      `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`;
  });
  const entries = Object.entries(files).map(([path, xml]) => [path, new Uint8Array(strToU8(xml))]);
  return zipSync(Object.fromEntries(entries), { level, mtime: '2026-01-01' });
}
