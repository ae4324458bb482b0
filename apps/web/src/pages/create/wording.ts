import { sentences } from '@parlour/games/kit';
import { MAX_ENTRIES, type ListGame } from '../../features/lists/list.ts';
import type { FileError } from '../../features/lists/reading/read-file.ts';
import type {
  ListNotRead,
  ListRead,
  Refusal,
  Separator,
} from '../../features/lists/reading/reading.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/create');

export const ACCENTS = { spell: 'green', word: 'blue', proverb: 'yellow' } as const;

export function shorten(text: string, length = 40): string {
  return text.length > length ? `${text.slice(0, length).trimEnd()}…` : text;
}

export const FILE_ERRORS: Record<FileError, string> = {
  'too-large': t('fileTooLarge'),
  'unpacks-too-large': t('fileUnpacksTooLarge'),
  empty: t('fileEmpty'),
  damaged: t('fileDamaged'),
  'not-a-workbook': t('fileNotAWorkbook'),
  'other-spreadsheet': t('fileOtherSpreadsheet'),
  document: t('fileDocument'),
  picture: t('filePicture'),
  backup: t('fileBackup'),
  'not-text': t('fileNotText'),
  unreadable: t('fileUnreadable'),
};

export const LIST_ERRORS: Record<ListNotRead['error'], string> = {
  'too-many': t('listTooMany', { limit: MAX_ENTRIES }),
  'long-line': t('listLongLine'),
  'too-large': t('listTooLarge'),
};

export function explainRefusal({ reason, firstLine, text }: Refusal, game: ListGame): string {
  const values = { text: shorten(text), line: firstLine ?? 0, game };
  const reasons: Record<Refusal['reason'], string> = {
    duplicate: t('refusedDuplicate', values),
    empty: t('refusedEmpty', values),
    'too-long': t('refusedTooLong', values),
    'control-character': t('refusedControlCharacter', values),
    'nothing-to-guess': t('refusedNothingToGuess', values),
    'unsupported-script': t('refusedScript', values),
    garbled: t('refusedGarbled', values),
    'spreadsheet-error': t('refusedSpreadsheetError', values),
    'extra-parts': t('refusedExtraParts', values),
    'clue-too-long': t('refusedClueTooLong', values),
    'bad-clue': t('refusedBadClue', values),
  };
  return reasons[reason];
}

export const SEPARATOR_NAMES: Record<Separator, string> = {
  none: t('separatorNone'),
  tab: t('separatorTab'),
  equals: t('separatorEquals'),
  bar: t('separatorBar'),
  comma: t('separatorComma'),
  semicolon: t('separatorSemicolon'),
  dash: t('separatorDash'),
  space: t('separatorSpace'),
  other: t('separatorOther'),
};

/** The encodings that a user can choose, each named with the letters that it is for. */
export const ENCODINGS = Object.entries({
  unicode: ['utf-8', 'utf-16le', 'utf-16be'],
  western: ['windows-1252', 'macintosh'],
  central: ['windows-1250', 'iso-8859-2'],
  baltic: ['windows-1257'],
  turkish: ['windows-1254'],
  cyrillic: ['windows-1251', 'koi8-r', 'iso-8859-5'],
  greek: ['windows-1253', 'iso-8859-7'],
  hebrew: ['windows-1255', 'iso-8859-8'],
  arabic: ['windows-1256', 'iso-8859-6'],
}).flatMap(([script, names]) =>
  names.map((name) => [name, t('encodingName', { name, script })] as const),
);

/** How the list was read, with the rows and columns that were left out. */
export function describeReading(read: ListRead, game: ListGame): string {
  const { reading, rows, entries, unused } = read;
  const quote = (text: string): string => t('quoted', { text: shorten(text.trim()) });
  const clues = entries.filter(({ clue }) => clue).length;
  const oneToALine = clues > 0 ? t('withClues', { clues }) : t('oneToALine', { game });
  const left = rows.filter(({ isKept }) => !isKept);
  const named = left.slice(0, 5).map(({ text }) => quote(text));
  return sentences(
    reading.entryColumn === 'all'
      ? t('separatedBy', { separator: reading.separator, mark: reading.mark })
      : oneToALine,
    left.length > 0 &&
      t('skipped', { skipped: t.list(named, 'plain'), more: left.length - named.length }),
    unused.length > 0 &&
      t('unusedColumns', { count: unused.length, cells: t.list(unused.map(quote), 'plain') }),
  );
}
