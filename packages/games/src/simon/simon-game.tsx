import type { ReactNode } from 'react';
import { Game, type GameProps } from '../kit/index.ts';
import { simonDefinition } from './definition.ts';
import type { SimonScreenTypes } from './state.ts';

/** Simon, whole: watch the lights, then play them back. */
export function SimonGame(props: GameProps<SimonScreenTypes>): ReactNode {
  return <Game definition={simonDefinition} {...props} />;
}
