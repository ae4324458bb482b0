import type { ReactNode } from 'react';
import { Game, type GameProps } from '../../kit/index.ts';
import { shutTheBoxMatchDefinition } from './definition.ts';
import type { ShutTheBoxMatchScreenTypes } from './types.ts';

/** A match of Shut the Box, for two to four people or computers at one screen. */
export function ShutTheBoxMatchGame(props: GameProps<ShutTheBoxMatchScreenTypes>): ReactNode {
  return <Game definition={shutTheBoxMatchDefinition} {...props} />;
}
