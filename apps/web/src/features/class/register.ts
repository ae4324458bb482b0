import Papa from 'papaparse';
import { MAX_FILE_BYTES, MAX_NAME } from '../lists/list.ts';
import { hasLetter, linesOf, plainLines, tidy } from '../lists/reading/tidy.ts';

export interface RegisterEntry {
  readonly name: string;
  /** `''` for none. */
  readonly group: string;
}

/** One way to read a register. */
export interface RegisterReading {
  readonly pupils: readonly RegisterEntry[];
  /** The lines that gave no pupil, other than a header. */
  readonly leftOut: readonly string[];
}

const LABELS = {
  forename:
    /^(?:(?:legal|preferred|pupil|student) )?(?:forename|first ?name|given name|first|prénom|prenom|vorname|rufname)s?$/,
  surname:
    /^(?:(?:legal|preferred|pupil|student) )?(?:surname|last ?name|family name|last|(?:primer )?apellido|apellido ?1|nom de famille|nachname|familienname)s?$/,
  name: /^(?:(?:full|pupil|student|child)(?:'s)? ?)?(?:names?|namen|noms?|nombres?)(?: completo| complet)?$|^(?:pupil|student|child|children|alumn[oa]|alumno\/a|élève|schüler|schülerin|schüler\/in)s?$/,
  group: /^(?:spelling )?(?:group|set|grupo|groupe|gruppe)$/,
};

/** What follows a label and leaves its sense alone: "Forename(s)", "Surname*" or "Name of pupil". */
const TRAILER =
  /(?: ?\(.*\)|[*:]+| (?:of (?:the )?(?:pupil|student|child)|(?:de l')?élève|del alumno))$/;

const plain = (cell: string): string =>
  cell.toLowerCase().replaceAll('_', ' ').replaceAll('’', "'").replace(TRAILER, '');

/** Of a legal name and a preferred one, the pupil is greeted by the preferred. */
function columnOf(cells: readonly string[], label: keyof typeof LABELS): number {
  const labelled = cells.map(plain).map((cell) => (LABELS[label].test(cell) ? cell : ''));
  const preferred = labelled.findIndex((cell) => cell.startsWith('preferred'));
  return preferred >= 0 ? preferred : labelled.findIndex(Boolean);
}

/** One cell may label both parts of a name: "Surname, Forename". */
const namesBoth = (cell: string): boolean =>
  /[, ]/.test(cell) &&
  plain(cell)
    .split(/, ?| (?:y|et|und|and) | /)
    .every((part) =>
      [LABELS.forename, LABELS.surname, LABELS.name].some((label) => label.test(part)),
    );

/** The sets of columns that a header gives for a name, each in the order in which it is said. */
function namedColumns(header: readonly string[]): number[][] {
  const [forename, surname, name] = (['forename', 'surname', 'name'] as const).map((label) =>
    columnOf(header, label),
  ) as [number, number, number];
  const second = header.findIndex((cell) => /^(?:segundo apellido|apellido ?2)$/.test(plain(cell)));
  // "Nom" and "Name" are the surname beside a forename, and "Nombre" is the forename beside a surname.
  const parts =
    forename < 0 && surname < 0
      ? []
      : [forename < 0 ? name : forename, surname < 0 ? name : surname, second];
  const whole = name >= 0 ? name : header.findIndex(namesBoth);
  return [parts.filter((at) => at >= 0), whole >= 0 && parts.length === 0 ? [whole] : []].filter(
    (columns) => columns.length > 0,
  );
}

/** A name has letters, and none of the digits or signs of a date, an id or an address. */
const isName = (cell: string): boolean =>
  hasLetter(cell) && !/[@\ufffd\p{Cc}]|\d{3}|\d[/.-]\d|: ?\d/u.test(cell);

/** With no header: the columns that may hold names, the likeliest first. */
function guessedColumns(rows: readonly string[][], delimiter: string): number[][] {
  const width = Math.min(30, Math.max(...rows.map((cells) => cells.length)));
  const cellsIn = (at: number): string[] =>
    rows
      .map((cells) => cells[at] ?? '')
      .filter((cell) => isName(cell) && cell.length > 1 && !/\d/.test(cell));
  // A column of few values, such as a class or a house, is no part of a name.
  const isNames = (at: number): boolean =>
    cellsIn(at).length > rows.length / 2 &&
    (rows.length < 4 || new Set(cellsIn(at)).size > rows.length / 2);
  const [first = 0, second] = [...Array(width).keys()].filter(isNames);
  if (second === undefined) return [[first]];
  const areWhole = cellsIn(first).every((cell) => cell.includes(' '));
  const pairs =
    delimiter === '\t'
      ? [
          [first, second],
          [second, first],
        ]
      : [
          [second, first],
          [first, second],
        ];
  return areWhole && cellsIn(first).some((cell) => cell.includes(','))
    ? [[first]]
    : [...pairs, [first]];
}

/** A spreadsheet puts quotes round a cell that has a line break. */
const QUOTED_CELL = /(?:^|[,;\t])"[^"]{0,300}"(?=[,;\t]|$)/gm;
const onOneLine = (cell: string): string => cell.replace(/[\r\n]+/g, ' ');

const turned = (name: string): string => tidy(name.replace(/^([^,]+), ?([^,]+)$/, '$2 $1'));
const shortened = (text: string): string => text.slice(0, MAX_NAME).trim();

/**
 * Reads a register as it is typed, or as a school's system exports it. The answer is the likeliest
 * reading, and after it any others that are worth asking about. Only names and groups are taken.
 */
export function readRegister(text: string): RegisterReading[] {
  const lines =
    text.length > MAX_FILE_BYTES
      ? []
      : plainLines(linesOf(text.replace(QUOTED_CELL, onOneLine)).slice(0, 2000));
  if (lines.length === 0) return [];
  const bodies = lines.map(({ body }) => body.slice(0, 2000));
  const count = (mark: string): number => bodies.filter((body) => body.includes(mark)).length;
  const delimiter = ['\t', ';', '|'].find((mark) => count(mark) > bodies.length / 3) ?? ',';
  const rows = bodies.map((body) =>
    (Papa.parse<string[]>(body.split(' = ')[0] ?? '', { delimiter }).data[0] ?? []).map(tidy),
  );

  // Several names typed on one line.
  if (rows.length === 1 && rows.flat().length > 2 && namedColumns(rows.flat()).length === 0)
    return [
      {
        pupils: rows
          .flat()
          .filter(isName)
          .map((name) => ({ name: shortened(name), group: '' })),
        leftOut: [],
      },
    ];

  const headerAt = rows.slice(0, 10).findIndex((cells) => namedColumns(cells).length > 0);
  const header = rows[headerAt] ?? [];
  const groupAt = columnOf(header, 'group');
  const below = rows.slice(headerAt + 1);
  // "Lee, Sam" with no quotes, under a header of one column, is two cells.
  const isSplit = header.length === 1 && below.some((cells) => cells.length > 1);
  const choices =
    headerAt >= 0 && !isSplit ? namedColumns(header) : guessedColumns(below, delimiter);
  const isTable = headerAt >= 0 && header.filter(Boolean).length > 1;

  // Only some pupils have a preferred name, so an empty cell gives way to another with a like label.
  function cellIn(cells: readonly string[], column: number): string {
    if (cells[column]) return cells[column];
    const label = Object.values(LABELS).find((each) => each.test(plain(header[column] ?? '')));
    return cells.find((cell, at) => cell && label?.test(plain(header[at] ?? ''))) ?? '';
  }

  return choices.map((columns) => {
    const pupils: RegisterEntry[] = [];
    const leftOut: string[] = [];
    let heading = '';
    // "red" and "Red" are one group, written as it first was.
    const groups = new Map<string, string>();
    const groupOf = (written: string): string => {
      const key = written.toLowerCase();
      if (!groups.has(key)) groups.set(key, shortened(written));
      return groups.get(key) as string;
    };
    rows.forEach((cells, at) => {
      const body = tidy(bodies[at] ?? '');
      const filled = cells.filter(Boolean);
      if (filled.length === 0 || cells.join() === header.join()) return;
      if (at > headerAt && filled.length === 1 && body.endsWith(':')) {
        heading = body.slice(0, -1).trim();
        return;
      }
      // A name that was typed below a table is in its first column.
      const parts = cells.length === 1 ? cells : columns.map((column) => cellIn(cells, column));
      const name = turned(parts.filter(Boolean).join(' '));
      const isTotal = (isTable || at === 0) && filled.length === 1 && /\d|: /.test(name);
      const group = body.split(' = ')[1] ?? (cells[groupAt] || heading);
      if (at < headerAt || isTotal || !isName(name) || name.length > MAX_NAME) leftOut.push(body);
      else pupils.push({ name, group: groupOf(group) });
    });
    return { pupils, leftOut };
  });
}
