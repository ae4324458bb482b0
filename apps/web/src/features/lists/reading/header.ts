import { readCell, wordCount } from './cell.ts';
import { MAX_COLUMNS, type Row } from './reading.ts';

const oneOf = (labels: string): RegExp => new RegExp(`^(?:${labels})s?$`, 'iu');
/** A word that narrows a label, as in "French word". An article would begin a clue. */
const KIND = '(?:(?!an? |the |to )\\p{L}+ )?';
/** A label with room for a few more words: "English meaning", "Definition or clue". */
const loosely = (labels: string): RegExp =>
  oneOf(`${KIND}(?:${labels})s?(?:(?: or | and | in | for | ?/ ?)\\p{L}+(?: \\p{L}+)?)?`);

/** Labels that make a header by themselves. */
const SURE_ENTRY_LABEL = oneOf(
  '(?:(?:spelling|key|vocabulary|target) ?)?word|(?:word|phrase)(?: or |/)(?:word|phrase)|phrase|proverb|saying|idiom|spelling|vocab|vocabulary|entry|entries',
);
/** Labels that might as well be entries, so count only beside a clue's. */
const ENTRY_LABELS = [
  loosely('word|phrase|proverb|saying|term'),
  oneOf('answer|text|puzzle|name|item|front|mot|wort|palabra|parola|woord'),
];
const SURE_CLUE_LABEL = loosely(
  'clue|hint|d[eé]finition|meaning|translation|what (?:it|this) means|indice|hinweis|pista',
);
/** Labels that are also at home in a list of words. */
const CLUE_LABEL = oneOf(
  'description|question|explanation|back|example|(?:example |sample |(?:use it |used )?in a )?sentence',
);
const LANGUAGE = oneOf('english|french|german|spanish|italian|welsh|irish|latin|dutch|polish');

/** Where a header says that the entries and clues are. */
export interface Header {
  readonly entryColumn: number;
  readonly clueColumn: number | null;
  readonly width: number;
  /** Whether its labels could hardly be anything else, as "Word, Clue" and unlike "front, back". */
  readonly sure: boolean;
}

const label = (cell: string): string =>
  readCell(cell.slice(0, 100))
    .replace(/^# ?| ?\([^()]*\):?$|[:?*]$/g, '')
    .replaceAll('_', ' ');

/** What a row would say if it were a header. Whether it is one depends on the rows around it. */
export function headerOf({ cells }: Pick<Row, 'cells'>): Header | undefined {
  const labels = cells.slice(0, MAX_COLUMNS).map(label);
  const width = labels.findLastIndex(Boolean) + 1;
  if (width === 2 && labels.slice(0, 2).every((text) => LANGUAGE.test(text))) {
    return { entryColumn: 0, clueColumn: 1, width, sure: false };
  }
  const find = (...patterns: RegExp[]): number | undefined =>
    patterns.map((pattern) => labels.findIndex((text) => pattern.test(text))).find((at) => at >= 0);
  const clueColumn = find(SURE_CLUE_LABEL, CLUE_LABEL) ?? null;
  const entryColumn = find(SURE_ENTRY_LABEL, ...(clueColumn === null ? [] : ENTRY_LABELS));
  if (entryColumn === undefined || entryColumn === clueColumn) return undefined;

  // "word = a unit of speech" is an entry with its clue, but "Word, Part of speech" is a header.
  const isCapitalised = /^\p{Lu}/u.test(labels[entryColumn] ?? '');
  const isClue = (text: string): boolean =>
    wordCount(text) > 2 && (!isCapitalised || /^(?:\p{Ll}|(?:An?|The|It) )/u.test(text));
  if (clueColumn === null && labels.some(isClue)) return undefined;
  // "idiom = hidden meaning" may be an entry with its clue as well.
  const clue = labels[clueColumn ?? -1] ?? '';
  const sure = SURE_CLUE_LABEL.test(clue) && (isCapitalised || wordCount(clue) === 1);
  return { entryColumn, clueColumn, width, sure };
}
