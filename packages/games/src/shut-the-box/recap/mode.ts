import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import type { Host } from '../../kit/index.ts';
import { recapCatalogue } from './catalogue.ts';

const MODE = /^(\d+) (golf|missionary|digital) (low-total|high-shut|never)$/;

export function modeId({ tiles, scoring, oneDie }: ShutTheBoxRules): string {
  return `${tiles} ${scoring} ${oneDie}`;
}

/** A set of rules in a few words that tell it from every other: "12 cards, golf". */
export function modeName(id: string, host: Pick<Host, 'text'>): string {
  const [, tiles, scoring, oneDie] = MODE.exec(id) ?? [];
  if (!tiles || !scoring) return id;
  const dice = oneDie === 'high-shut' ? 'choice' : oneDie === 'never' ? 'two' : 'usual';
  return host.text(recapCatalogue)('mode', { tiles, scoring, dice });
}
