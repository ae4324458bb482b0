import { MAX_ENTRIES, type ListGame } from '../../features/lists/list.ts';
import type { FileError } from '../../features/lists/reading/file-read.ts';
import type {
  ListNotRead,
  ListRead,
  Reading,
  Refusal,
  Separator,
} from '../../features/lists/reading/reading.ts';
import { asWritten } from '../../features/lists/reading/title.ts';
import { plural } from '../../shell/plural.ts';

const LIMIT = MAX_ENTRIES.toLocaleString('en-GB');
const PASTE = 'copy the list and paste it into the box';

export const ACCENTS = { word: 'blue', proverb: 'yellow' } as const;

export function shorten(text: string, length = 40): string {
  return text.length > length ? `${text.slice(0, length).trimEnd()}…` : text;
}

export const FILE_TROUBLE: Record<FileError, string> = {
  'too-large': `That file is over 2 MB. Save just the list in a new file, or ${PASTE}.`,
  'unpacks-too-large': `That workbook is too large once opened. Save just the list in a new one, or ${PASTE}.`,
  empty: 'That file has nothing in it.',
  damaged: `That workbook is damaged or cut short. Save it again as .xlsx or .csv, or ${PASTE}.`,
  'not-a-workbook': `That is an archive or a document, not an .xlsx workbook. Open it, then ${PASTE}.`,
  'other-spreadsheet': `That kind of spreadsheet cannot be read here. Save it as .xlsx or .csv with no password, or ${PASTE}.`,
  document: `Documents cannot be read here. Open it, then ${PASTE}.`,
  picture: 'Words cannot be read from a picture. Type them into the box instead.',
  backup: 'That is not a list. If it is a Parlour backup, import it in Settings.',
  'not-text': `That file is not a list. Choose a .txt, .csv, .tsv or .xlsx file, or ${PASTE}.`,
  unreadable: 'That file could not be opened. Check your connection, then choose it again.',
};

export const LIST_TROUBLE: Record<ListNotRead['error'], string> = {
  'too-many': `A list can hold ${LIMIT} entries, and this has more. Split it into shorter lists.`,
  'long-line': 'One line is over 100,000 characters long. Put each entry on a line of its own.',
  'too-large': 'That is over 2 MB of text. Split it into shorter lists.',
};

export function explainRefusal({ reason, firstLine }: Refusal, game: ListGame): string {
  const reasons: Record<Refusal['reason'], string> = {
    duplicate: `is already on line ${firstLine}`,
    empty: `has no ${game} beside it`,
    'too-long': 'is longer than 100 characters',
    'control-character': 'has an invisible character in it: type it again',
    'nothing-to-guess':
      game === 'word' ? 'has no letter from A to Z to guess' : 'has no letter to guess',
    garbled: 'has a garbled letter: type it again, or save the file as UTF-8',
    'spreadsheet-error': 'is an error from a spreadsheet',
    'extra-parts': 'is on a line with more parts than the header: put quotes round each part',
    'clue-too-long': 'has a clue longer than 200 characters',
    'bad-clue': 'has an invisible character in its clue: type it again',
  };
  return reasons[reason];
}

export const SEPARATOR_NAMES: Record<Separator, string> = {
  none: 'Nothing: keep each line whole',
  tab: 'Tabs',
  equals: 'Equals signs',
  bar: 'Upright bars',
  comma: 'Commas',
  semicolon: 'Semicolons',
  dash: 'Dashes, colons or =',
  space: 'Spaces',
};

/** The choices that the reader made, in a sentence or two. */
export function describeReading(
  { reading, opening, subheadings, entries, brackets }: ListRead,
  game: ListGame,
  chosen: Partial<Reading> = {},
): string {
  const { separator, headings, entryColumn } = reading;
  const marks = SEPARATOR_NAMES[separator].toLowerCase();
  const clues = entries.filter(({ clue }) => clue).length;
  const shape =
    entryColumn === 'all'
      ? `Separated by ${marks}.`
      : clues > 0
        ? `One to a line, with ${plural(clues, 'clue')}.`
        : `One ${game} to a line.`;
  const bracketed = reading.bracketsAreClues ? 'are read as clues' : 'are kept in the words';
  const layout = brackets > 0 ? `${shape} Brackets ${bracketed}.` : shape;
  const top = opening.slice(0, headings);
  // Where the user chose the start, the lines above it need not be headings.
  const isManual = chosen.headings !== undefined && top.length > 0;
  const lastLine = opening[headings] ? opening[headings].line - 1 : (top.at(-1)?.line ?? 0);
  const named = [...(isManual ? [] : top.map(asWritten)), ...subheadings.slice(0, 5)];
  const skipped = named.map((text) => `“${shorten(text)}”`);
  if (subheadings.length > 5) skipped.push(`and ${subheadings.length - 5} more`);
  return [
    layout,
    isManual && (lastLine > 1 ? `Skipped lines 1 to ${lastLine}.` : 'Skipped line 1.'),
    skipped.length > 0 && `Skipped as a heading: ${skipped.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
