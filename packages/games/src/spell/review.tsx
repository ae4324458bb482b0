import type { Playthrough } from '@parlour/core';
import { spell, type SpellTypes, type SpellView } from '@parlour/core/spell';
import type { ReactNode } from 'react';
import { useHost, type Reviewer } from '../kit/index.ts';
import { Comparison, Results } from './results.tsx';
import { scoreText } from './wording.ts';

function Position({ view }: { readonly view: SpellView }): ReactNode {
  return view.last?.right === false ? (
    <Comparison last={view.last} language={view.language} />
  ) : (
    <Results view={view} />
  );
}

function Review({ playthrough }: { readonly playthrough: Playthrough<SpellTypes> }): ReactNode {
  const view = spell.view(playthrough.state);
  return (
    <div className="stack">
      <p>{scoreText(view, useHost())}</p>
      <Results view={view} />
    </div>
  );
}

/** Shows a finished round of Spell it: each word, with what was typed for it. */
export const reviewer: Reviewer<SpellTypes> = { Position, Review };
