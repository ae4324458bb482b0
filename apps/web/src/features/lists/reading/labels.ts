// All the words that the reader knows. A list in any other language is read by its shape, or asked about.
import { languages } from '@parlour/core/language';

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Tests for a short cell that has one of some words, or its plural. */
function labelled(labels: string, maxWords: number): (cell: string) => boolean {
  const pattern = new RegExp(`^(?:${labels.replaceAll(' ', '|')})(?:s|es|n)?$`, 'u');
  return (cell) => {
    const words = wordsOf(cell.slice(0, 100));
    return words.length <= maxWords && words.some((word) => pattern.test(word));
  };
}

export const namesEntries = labelled(
  'word term spelling vocabulary front proverb saying phrase idiom palabra refrán refran mot dicton ' +
    'wort wörter vokabel begriff sprichwort sprichwörter parola palavra woord słowo слово λέξη kelime מילה كلمة',
  3,
);
export const namesClues = labelled(
  'clue hint meaning means definition translation back pista significado definición traducción indice ' +
    'sens définition traduction hinweis bedeutung übersetzung znaczenie значение перевод anlam',
  5,
);
/** These hold the clues where no column does so by name. */
export const namesNotes = labelled('example sentence note ejemplo exemple beispiel satz', 5);
export const namesSection = labelled(
  'week unit term lesson group semana unidad lección semaine unité leçon woche lektion einheit',
  4,
);

/** What comes before the last word of a run. */
export const AND = /(?:^| )(?:and|or|&|y|et|und) /;

let languageNames: Map<string, string> | undefined;

/** The language that a cell names, in any language: "German", "Deutsch" or "alemán". */
export function languageNamed(cell: string): string | undefined {
  languageNames ??= new Map(
    languages.flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: 'language' });
      return languages.map((tag) => [names.of(tag)?.toLowerCase() ?? tag, tag] as const);
    }),
  );
  return languageNames.get(cell.toLowerCase());
}
