import { simonPads, type SimonPad } from '@parlour/core/simon';
import { digitOf } from '@parlour/games/kit';
import type { ReactNode } from 'react';
import { portalText } from '../../../shell/text.ts';
import { Wheel } from '../pieces.tsx';
import { useCues, useLights } from '../sounds.ts';
import { useView } from '../visit.ts';
import { useDraft, useLastCall } from './answer.ts';
import { Prompt, useControlKeys, Waiting, type GameControlProps } from './waiting.tsx';

const t = portalText('rooms/control');

const PRESS_MS = 200;

export function SimonControl({ turn, board, showsBoard }: GameControlProps<'simon'>): ReactNode {
  const { beat, isOpen } = turn;
  const { paused } = useView();
  const [pads, setPads] = useDraft<readonly SimonPad[]>(beat.number, []);
  const shown = useCues(beat, paused, showsBoard);
  const [pressed, light] = useLights();
  const isWatching = beat.step === 'watch';

  function press(pad: SimonPad): void {
    if (!isOpen) return;
    // After a refusal, such as for a pause, the last press is made again.
    const all = [...pads.slice(0, board.length - 1), pad];
    light([{ pad, at: 0, ms: PRESS_MS }], showsBoard);
    turn.begin();
    setPads(all);
    if (all.length === board.length) void turn.answer({ type: 'pads', pads: all });
  }

  useControlKeys((event) => {
    const byLetter = simonPads.find((each) => each[0] === event.key.toLowerCase());
    const pad = byLetter ?? simonPads[(digitOf(event) ?? 0) - 1];
    if (pad) press(pad);
  });

  // Each right press scores, so those of someone who runs out of time are worth sending.
  useLastCall(turn, pads.length > 0 ? { type: 'pads', pads } : undefined);

  if (!isOpen && !isWatching) return <Waiting turn={turn} showsBoard={showsBoard} />;
  const repeat = board.reverse ? 'repeatBackwards' : 'repeat';
  return (
    <>
      <Prompt>{isWatching ? t('watch') : t(repeat, { count: board.length })}</Prompt>
      <div className="control-piece">
        <Wheel
          lit={isWatching ? shown : pressed}
          beat={pads.length}
          active={isOpen}
          dimmed={isWatching}
          progress={{ done: pads.length, total: board.length }}
          onPress={press}
          centre={{
            children: isWatching ? t('watchShort') : t('undo'),
            'aria-disabled': pads.length === 0,
            repeatable: true,
            onClick: () => setPads(pads.slice(0, -1)),
          }}
        />
      </div>
    </>
  );
}
