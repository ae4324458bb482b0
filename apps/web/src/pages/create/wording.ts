import { sentences } from '@parlour/games/kit';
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

/** The choices that the reader made, in a sentence or two. */
export function describeReading(
  { reading, opening, subheadings, entries, brackets }: ListRead,
  game: ListGame,
  chosen: Partial<Reading> = {},
): string {
  const { separator, headings, entryColumn } = reading;
  const clues = entries.filter(({ clue }) => clue).length;
  const oneToALine = clues > 0 ? t('withClues', { clues }) : t('oneToALine', { game });
  const top = opening.slice(0, headings);
  // Where the user chose the start, the lines above it need not be headings.
  const isManual = chosen.headings !== undefined && top.length > 0;
  const lastLine = opening[headings] ? opening[headings].line - 1 : (top.at(-1)?.line ?? 0);
  const named = [...(isManual ? [] : top.map(asWritten)), ...subheadings.slice(0, 5)];
  const skipped = t.list(
    named.map((text) => t('quoted', { text: shorten(text) })),
    'plain',
  );
  return sentences(
    entryColumn === 'all' ? t('separatedBy', { separator }) : oneToALine,
    brackets > 0 && (reading.bracketsAreClues ? t('bracketsRead') : t('bracketsKept')),
    isManual && t('skippedLines', { last: lastLine }),
    skipped && t('skippedHeadings', { skipped, more: Math.max(0, subheadings.length - 5) }),
  );
}
