import { simonMedalsFor } from '@parlour/core/daily';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { usePreference, useSession, useText } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { listNotes, winnerOf } from './names.ts';
import { bestKey, recordsSpec } from './records.tsx';
import { earnedMedal, MEDALS, playsForMedals, useView, type SimonScreenTypes } from './state.ts';

/** The three medals, each with its level. Those that are earned are filled. */
function MedalTrack(): ReactNode {
  const { host, store } = useSession<SimonScreenTypes>();
  const t = host.text(catalogue('simon'));
  const best = useStore(store, earnedMedal);
  const goal = useView((view) => view.goal);
  return (
    <ul className="simon-medals" aria-label={t('medals')}>
      {MEDALS.map((medal, index) => {
        const earned = best !== null && index <= MEDALS.indexOf(best);
        const values = { medal, level: simonMedalsFor({ goal })[medal] };
        const name = earned ? t('medalEarnedAt', values) : t('medalAt', values);
        return (
          <li key={medal} data-medal={medal} data-earned={earned || undefined}>
            <span role="img" aria-label={name} title={name}>
              {values.level}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/**
 * The arguments of a message that shows a level in bold. The element is keyed by the level, since
 * a browser that translates the page replaces the text node that React would update.
 */
const figure = (level: number): { level: number; b: (text: ReactNode) => ReactNode } => ({
  level,
  b: (text) => <strong key={level}>{text}</strong>,
});

function Players(): ReactNode {
  const t = useText(catalogue('simon'));
  const view = useView((whole) => whole);
  const current = winnerOf(view) ?? view.player;
  return (
    <ul className="simon-players" aria-label={t('players')}>
      {Array.from({ length: view.players }, (_, index) => {
        const out = view.out.includes(index);
        const player = index + 1;
        return (
          <li key={index} aria-current={index === current} data-out={out || undefined}>
            <span
              role="img"
              aria-label={out ? t('playerOut', { player }) : t('player', { player })}
            >
              {player}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Scoreboard(): ReactNode {
  const { host, store } = useSession<SimonScreenTypes>();
  const t = host.text(catalogue('simon'));
  const level = useView((view) => view.level);
  const shared = useView((view) => view.players > 1);
  const forMedals = useStore(store, playsForMedals);
  const helped = useStore(store, ({ round }) => round?.helped);
  const notes = useView((view) =>
    listNotes({ ...view, helped, players: 1, goal: forMedals ? null : view.goal }, host),
  );
  const best = usePreference(recordsSpec).bests[useView(bestKey)] ?? 0;
  return (
    <div className="simon-score">
      <p className="simon-figure">{t.rich('levelFigure', figure(level))}</p>
      <div className="simon-notes">
        {shared && <Players />}
        {forMedals && <MedalTrack />}
        {notes && <p>{notes}</p>}
      </div>
      <p className="simon-figure">{t.rich('bestFigure', figure(best))}</p>
    </div>
  );
}
