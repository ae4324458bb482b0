import type { ReactNode } from 'react';
import { Game, type GameProps } from '../kit/index.ts';
import { spellDefinition, type SpellScreenTypes } from './definition.ts';

/** Spell it, whole: hear or see each word of a list, then type it. */
export function SpellGame(props: GameProps<SpellScreenTypes>): ReactNode {
  return <Game definition={spellDefinition} {...props} />;
}
