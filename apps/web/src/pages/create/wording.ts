import { sentences } from '@parlour/games/kit';
import { MAX_ENTRIES, type ListGame } from '../../features/lists/list.ts';
import type { FileError } from '../../features/lists/reading/read-file.ts';
import type {
  ListNotRead,
  ListRead,
  Refusal,
  Separator,
} from '../../features/lists/reading/reading.ts';
import { t } from './text.ts';

export const ACCENTS = { word: 'blue', proverb: 'yellow' } as const;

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
};

/** An encoding by its name and the letters that it is for. */
export function describeEncoding(name: string): string {
  const scripts = {
    unicode: /^UTF/,
    central: /1250|-2$/,
    baltic: /1257/,
    turkish: /1254|-9$/,
    cyrillic: /1251|KOI|-5$/,
    greek: /1253|-7$/,
    hebrew: /1255|-8$/,
    arabic: /1256|-6$/,
  };
  const [script = 'western'] = Object.entries(scripts).find(([, names]) => names.test(name)) ?? [];
  return t('encodingName', { name, script });
}

/** How the list was read, with the rows that were left out. */
export function describeReading({ reading, rows, entries }: ListRead, game: ListGame): string {
  const clues = entries.filter(({ clue }) => clue).length;
  const oneToALine = clues > 0 ? t('withClues', { clues }) : t('oneToALine', { game });
  const left = rows.filter(({ isKept }) => !isKept);
  const named = left.slice(0, 5).map(({ text }) => t('quoted', { text: shorten(text.trim()) }));
  return sentences(
    reading.entryColumn === 'all' ? t('separatedBy', { separator: reading.separator }) : oneToALine,
    left.length > 0 &&
      t('skipped', { skipped: t.list(named, 'plain'), more: left.length - named.length }),
  );
}
