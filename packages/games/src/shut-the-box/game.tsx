import type { ReactNode } from 'react';
import { Game, type GameProps } from '../kit/index.ts';
import { shutTheBoxDefinition } from './definition.ts';
import type { ShutTheBoxScreenTypes } from './types.ts';

/** Shut the Box, whole. Without `options` it also offers house rules and a match. */
export function ShutTheBoxGame(props: GameProps<ShutTheBoxScreenTypes>): ReactNode {
  return <Game definition={shutTheBoxDefinition} {...props} />;
}
