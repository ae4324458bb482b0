import type { ReactNode } from 'react';
import { Game, type GameProps } from '../kit/game.tsx';
import { wordDefinition, type WordScreenTypes } from './definition.ts';

/** The word puzzle, whole: find a word's first letter, or all of it letter by letter. */
export function WordGame(props: GameProps<WordScreenTypes>): ReactNode {
  return <Game definition={wordDefinition} {...props} />;
}
