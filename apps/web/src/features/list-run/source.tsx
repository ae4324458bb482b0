import { GameDialog } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { href } from '../../platform/address.ts';
import { portalText } from '../../shell/text.ts';
import { LINK_ERRORS } from '../links/packing.ts';
import { roundCount, unpackList } from '../lists/link.ts';
import type { OpenSource } from '../rounds/saved-store.ts';
import './list.css';
import { createRun } from './run.ts';
import { NameField, SummaryButton, type RunProps } from './summary-button.tsx';

const t = portalText('list-run');

/**
 * Asks who is playing, and offers the work that this device holds to whoever did it. Someone who
 * closes it can give their name in the summary.
 */
function NameDialog({
  run,
  round,
  next,
  onClose,
}: RunProps & { readonly onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const { player, marks, others = [] } = useStore(run.progress);
  const { game, entries } = run.list;
  const isTaken =
    player !== '' || marks.length + round.playthrough.actions.length > 0 || round.helped;

  function takeOver(id?: string): void {
    run.makeWay(round, id);
    next();
    onClose();
  }

  function start(event: FormEvent): void {
    event.preventDefault();
    if (!name.trim()) return;
    if (isTaken) takeOver();
    run.setPlayer(name.trim());
    onClose();
  }

  const carryOn = (who: string): string =>
    who.trim() ? t('carryOnAs', { name: who }) : t('carryOn');
  return (
    <GameDialog open title={run.list.name} className="list-summary" onClose={onClose}>
      <form className="stack" onSubmit={start}>
        {isTaken && (
          <Button variant="primary" onClick={onClose}>
            {carryOn(player)}
          </Button>
        )}
        <p className="soft">
          {isTaken ? t('someoneElse') : t('welcome', { game, count: entries.length })}
        </p>
        <NameField value={name} onChange={setName} />
        <Button type="submit" variant={isTaken ? 'secondary' : 'primary'} disabled={!name.trim()}>
          {t('start')}
        </Button>
        {others.map((other) => (
          <Button key={other.id} variant="quiet" onClick={() => takeOver(other.id)}>
            {carryOn(other.player)}
          </Button>
        ))}
      </form>
    </GameDialog>
  );
}

function Banner(props: RunProps): ReactNode {
  const { run, round } = props;
  const { list, isForClass } = run;
  const player = useStore(run.progress, (progress) => progress.player.trim());
  const place = run.indexOf(round);
  const count = roundCount(list);
  const asking = useStore(run.asking);

  // With this attribute, list.css hides the links to the rest of the portal from a pupil.
  useEffect(() => {
    const root = document.documentElement;
    root.toggleAttribute('data-pupil', isForClass);
    return () => root.removeAttribute('data-pupil');
  }, [isForClass]);

  return (
    <div className="list-banner">
      <p>
        <strong dir="auto">{list.name}</strong>
        {player && <bdi translate="no">{player}</bdi>}
        {count > 1 && <span>{t('place', { place: place + 1, count })}</span>}
      </p>
      {isForClass && (
        <SummaryButton {...props} variant="quiet">
          {t('summary')}
        </SummaryButton>
      )}
      {isForClass && asking && <NameDialog {...props} onClose={() => run.asking.setState(false)} />}
    </div>
  );
}

function NextAction(props: RunProps): ReactNode {
  const { run, round, next } = props;
  const { game } = run.list;
  if (run.indexOf(round) < roundCount(run.list) - 1) {
    return (
      <Button variant="primary" onClick={next}>
        {t('next', { game })}
      </Button>
    );
  }
  return (
    <>
      <SummaryButton {...props} variant="primary">
        {run.isForClass ? t('handIn') : t('seeSummary')}
      </SummaryButton>
      {!run.isForClass && (
        <a className="pl-button" data-variant="secondary" href={href(`${game}/`)}>
          {t('playMore')}
        </a>
      )}
    </>
  );
}

/** `#list=…`: someone's own list, played in its order, with a summary to hand in. */
export const openList: OpenSource = async (game, text, entry) => {
  const unpacked = unpackList(game, text);
  if (!unpacked.ok) return LINK_ERRORS[unpacked.error];
  const { recap } = await entry.loadRecap();
  const run = createRun(unpacked.value, recap, unpacked.digest);

  return {
    origin: { kind: 'list', key: unpacked.digest },
    begin: run.begin,
    get helped() {
      return run.wasHelped();
    },
    onEnd: run.onEnd,
    isForClass: run.isForClass,
    Banner: (props) => <Banner run={run} {...props} />,
    NextAction: (props) => <NextAction run={run} {...props} />,
  };
};
