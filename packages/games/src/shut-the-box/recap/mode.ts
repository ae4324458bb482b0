import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import type { Host } from '../../kit/index.ts';
import { catalogue } from '../../locales/catalogue.ts';

const MODE = /^(\d+) (golf|missionary|digital) (low-total|high-shut|never)( foresight)?$/;
export const STANDARD_MODE = '9 golf low-total';
/** The rules of every deal from `dealPuzzle`. */
const PUZZLE_MODE = '12 golf never foresight';

export function modeId({
  tiles,
  scoring,
  oneDie,
  foresight,
}: ShutTheBoxRules & { readonly foresight?: boolean }): string {
  return `${tiles} ${scoring} ${oneDie}${foresight ? ' foresight' : ''}`;
}

/** A set of rules in a few words that tell it from every other: "12 cards, sum". */
export function modeName(id: string, host: Pick<Host, 'text'>): string {
  const [, tiles, scoring, oneDie, foresight] = MODE.exec(id) ?? [];
  if (!tiles || !scoring) return id;
  const dice = oneDie === 'high-shut' ? 'choice' : oneDie === 'never' ? 'two' : 'usual';
  const t = host.text(catalogue('shut-the-box/recap'));
  const rules = t('mode', { tiles, scoring, dice });
  if (!foresight) return rules;
  return id === PUZZLE_MODE ? t('puzzle') : t('puzzleMode', { rules });
}
