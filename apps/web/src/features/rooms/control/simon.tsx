import { simonPads, type SimonPad } from '@parlour/core/simon';
import { digitOf } from '@parlour/games/kit';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { now } from '../../../platform/clock.ts';
import { portalText } from '../../../shell/text.ts';
import { useCues, useLights, Wheel } from '../pieces.tsx';
import { useRoom, useView } from '../visit.ts';
import { useDraft } from './answer.ts';
import { Prompt, useControlKeys, Waiting, type GameControlProps } from './waiting.tsx';

const t = portalText('rooms/control');

const PRESS_MS = 200;
/** Time for the presses made so far to reach the server before the beat closes. */
const LAST_CALL_MS = 1000;

export function SimonControl({ turn, board, showsBoard }: GameControlProps<'simon'>): ReactNode {
  const { beat, isOpen } = turn;
  const { paused, deadline } = useView();
  const { connection } = useRoom().visit;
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

  // Each right press scores, so those of someone who runs out of time are sent as they are.
  const sendSoFar = useEffectEvent(() => {
    if (pads.length > 0) void turn.answer({ type: 'pads', pads: [...pads] });
  });
  useEffect(() => {
    if (!beat.overtime || deadline === null) return;
    const left = deadline - now() - connection.getState().clockOffset;
    const timer = setTimeout(sendSoFar, left - LAST_CALL_MS);
    return () => clearTimeout(timer);
  }, [beat.overtime, deadline, connection]);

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
