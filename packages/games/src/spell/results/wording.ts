import type { SpellView } from '@parlour/core/spell';
import type { Host } from '../../kit/index.ts';
import { resultsCatalogue } from './catalogue.ts';

export function scoreText({ score, total }: SpellView, host: Pick<Host, 'text'>): string {
  return host.text(resultsCatalogue)('score', { score, total });
}
