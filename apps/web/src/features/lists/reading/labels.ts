// All the words that the reader knows. A list in any other language is read by its shape, or asked about.
import { languages } from '@parlour/core/language';

/** Tests for a short cell that has one of some words, or its plural. */
function labelled(labels: string, maxWords: number): (cell: string) => boolean {
  const pattern = new RegExp(`(?:^|\\P{L})(?:${labels})(?:s|es|n)?(?![\\p{L}\\d])`, 'iu');
  return (cell) => cell.split(' ').length <= maxWords && pattern.test(cell);
}

export const namesEntries = labelled(
  'word|term|spelling|vocabulary|front|proverb|saying|phrase|idiom|palabra|refr[aá]n|mot|dicton|' +
    'wort|wörter|vokabel|begriff|sprichwort|sprichwörter|parola|palavra|woord|słowo|слово',
  3,
);
const namesClues = labelled(
  'clue|hint|meaning|means|definition|translation|back|pista|significado|definición|traducción|' +
    'indice|sens|définition|traduction|hinweis|bedeutung|übersetzung|znaczenie|значение|перевод',
  5,
);
export const namesSection = labelled('week|unit|term|lesson|group|semana|semaine|woche', 4);

let languageNames: Map<string | undefined, string> | undefined;

/** The language that a cell names, in any language: "German", "Deutsch" or "alemán". */
export function languageNamed(cell = ''): string | undefined {
  languageNames ??= new Map(
    languages
      .map((locale) => new Intl.DisplayNames(locale, { type: 'language' }))
      .flatMap((names) => languages.map((tag) => [names.of(tag)?.toLowerCase(), tag] as const)),
  );
  return languageNames.get(cell.toLowerCase());
}

/** The columns that cells name as the entry's and as the clue's, or -1. */
export function namedColumns(cells: readonly string[]): [entry: number, clue: number] {
  const find = (test: (cell: string) => boolean, except = -1): number =>
    cells.some(test)
      ? cells.findIndex(test)
      : cells.findIndex((cell, at) => at !== except && languageNamed(cell));
  const entry = find((cell) => namesEntries(cell) && !namesClues(cell));
  return [entry, find(namesClues, entry)];
}
