import type { SpellView } from '@parlour/core/spell';
import type { Host } from '../../kit/index.ts';
import { catalogue } from '../../locales/catalogue.ts';

export function scoreText({ score, total }: SpellView, host: Pick<Host, 'text'>): string {
  return host.text(catalogue('spell/results'))('score', { score, total });
}
