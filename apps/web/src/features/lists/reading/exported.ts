import { parseLanguage } from '@parlour/core/language';
import Papa from 'papaparse';
import { MAX_NAME, type List } from '../list.ts';
import { unguard } from './cell.ts';
import { SEPARATORS, type Chosen } from './reading.ts';
import { DELIMITERS } from './rows.ts';

/** The first release wrote two columns, always in quotes. A spreadsheet may have saved the four anew. */
const HEADER =
  /^\ufeff?(?:"(Word|Proverb)"(,)"Clue"|"?(Word|Proverb)"?([,;\t])"?Clue"?\4"?List"?\4"?Language"?)[\r\n]/;

/** What Parlour's own CSV says of its list, or `undefined` for any other text. */
export function exportedList(
  text: string,
): (Pick<List, 'game' | 'name' | 'language'> & { chosen: Chosen }) | undefined {
  const [kind, delimiter] = HEADER.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (!delimiter) return undefined;
  // The row that has the name is the first, unless the sheet has been sorted.
  const { data } = Papa.parse<string[]>(text, { delimiter });
  const [, , name = '', tag] = data.slice(1).find((cells) => cells[2]) ?? [];
  const game = kind === 'Word' ? 'word' : 'proverb';
  const separator = SEPARATORS.find((each) => DELIMITERS[each] === delimiter);
  const chosen = { exact: true, separator, headings: 1 };
  return { game, name: unguard(name).slice(0, MAX_NAME), language: parseLanguage(tag), chosen };
}
