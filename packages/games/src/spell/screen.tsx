import { Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameFrame, usePreference, useSession, type ToolbarProps } from '../kit/index.ts';
import { choose } from '../kit/session.tsx';
import { OWN_PACK } from '../kit/packs.ts';
import { Board } from './board.tsx';
import { catalogue } from '../locales/catalogue.ts';
import { choicesSpec, PROMPTS } from './deal.ts';
import { showsMiss } from './give-word.ts';
import { Help } from './help.tsx';
import { Options } from './options.tsx';
import { recap } from './recap.ts';
import type { SpellScreenTypes } from './definition.ts';
import { boardText, missText } from './wording.ts';

const loadHelp: ToolbarProps['loadHelp'] = async () => ({ Help });
const loadOptions: ToolbarProps['loadOptions'] = async () => ({ Options });

function Modes(): ReactNode {
  const session = useSession<SpellScreenTypes>();
  const { host, store } = session;
  const { prompt, pack } = usePreference(choicesSpec);
  const dealt = useStore(store, ({ round }) => round?.view.prompt);
  // A theme alone cannot name a word, so only the player's own lists can be played by clue.
  const hasClues = pack.startsWith(OWN_PACK) || dealt === 'clue';
  const offered = PROMPTS.filter((value) => hasClues || value !== 'clue');
  return (
    <Segmented
      label={host.text(catalogue('spell'))('mode')}
      hideLabel
      options={offered.map((value) => ({ value, label: recap.modeName(value, host) }))}
      value={hasClues && prompt === 'clue' ? prompt : (dealt ?? 'hear')}
      disabled={!dealt}
      data-guard
      onChange={(picked) => choose(session, choicesSpec, { prompt: picked })}
    />
  );
}

export function Screen(): ReactNode {
  const { host, store } = useSession<SpellScreenTypes>();
  function readBoard(): string {
    const { round } = store.getState();
    if (!round) return '';
    const { view } = round;
    return view.last && showsMiss(round) ? missText(view.last, host) : boardText(view, host);
  }
  return (
    <GameFrame
      title={host.text(catalogue('spell'))('title')}
      modes={<Modes />}
      loadHelp={loadHelp}
      loadOptions={loadOptions}
      describeBoard={readBoard}
    >
      <Board />
    </GameFrame>
  );
}
