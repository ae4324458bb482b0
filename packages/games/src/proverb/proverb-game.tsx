import type { ReactNode } from 'react';
import { Game, type GameProps } from '../kit/game.tsx';
import { proverbDefinition, type ProverbScreenTypes } from './definition.ts';

/** The proverb puzzle, whole: flip up to half the letters, then name the proverb. */
export function ProverbGame(props: GameProps<ProverbScreenTypes>): ReactNode {
  return <Game definition={proverbDefinition} {...props} />;
}
