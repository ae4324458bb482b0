import { Dices } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import type { GameEntry } from '../../catalog/games.ts';
import { miniatures } from '../../catalog/miniatures.tsx';
import { href } from '../../platform/address.ts';
import { watchStorage } from '../../platform/storage.ts';
import { ErrorBoundary } from '../../shell/errors.tsx';
import { portalText } from '../../shell/text.ts';
import { FREE } from '../../storage/keys.ts';
import { isUnderWay } from '../../storage/round.ts';

const t = portalText('pages/home');

/** Whether a game's page would open on a round that has been begun. */
const opensOnRound = ({ id, secondGame }: GameEntry): boolean =>
  isUnderWay(secondGame?.isShown() ? secondGame.id : id, FREE);

export function GameCard({ entry }: { readonly entry: GameEntry }): ReactNode {
  const { id, name, line, accent } = entry;
  const Miniature = miniatures[id];
  const underWay = useSyncExternalStore(
    watchStorage,
    () => opensOnRound(entry),
    () => false,
  );

  if (entry.hasCard === false) return null;
  return (
    <li className="game-card" data-under-way={underWay || undefined} data-parlour-accent={accent}>
      <div className="game-card-stage" inert aria-hidden="true">
        <div>
          <ErrorBoundary fallback={null}>
            {Miniature ? <Miniature /> : <Dices size="40%" />}
          </ErrorBoundary>
        </div>
      </div>
      <h2>{name}</h2>
      <p className="soft">{line}</p>
      <a
        href={href(`${id}/`)}
        aria-label={underWay ? t('resumeGame', { game: name }) : t('playGame', { game: name })}
      >
        <span>{underWay ? t('resume') : t('play')}</span>
      </a>
    </li>
  );
}
