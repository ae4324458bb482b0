import { digitOf } from '@parlour/games/kit';
import { Button, Tray } from '@parlour/ui';
import '@parlour/ui/styles/tray.css';
import type { ReactNode } from 'react';
import { portalText } from '../../../shell/text.ts';
import { Card, Dice } from '../pieces.tsx';
import { useDraft, useLastCall } from './answer.ts';
import { Prompt, useControlKeys, Waiting, type GameControlProps } from './waiting.tsx';

const t = portalText('rooms/control');

export function BoxControl({
  turn,
  board,
  showsBoard,
}: GameControlProps<'shut-the-box'>): ReactNode {
  const { beat, you, isOpen } = turn;
  const { open = [], total = 0 } = you;
  const [drafted, setFlipped] = useDraft<readonly number[]>(beat.number, []);
  const flipped = you.answer?.type === 'shut' ? you.answer.tiles : drafted;
  const sum = flipped.reduce((all, card) => all + card, 0);
  useLastCall(turn, sum === total ? { type: 'shut', tiles: flipped } : undefined);

  function flip(card: number): void {
    if (!isOpen || !open.includes(card)) return;
    turn.begin();
    setFlipped(
      flipped.includes(card) ? flipped.filter((each) => each !== card) : [...flipped, card],
    );
  }

  useControlKeys((event) => {
    const digit = digitOf(event);
    if (digit !== undefined) flip(digit || 10);
  });

  const cards = Array.from({ length: board.tiles }, (_, n) => n + 1).map((card) => (
    <Card
      key={card}
      value={card}
      state={!open.includes(card) ? 'shut' : flipped.includes(card) ? 'flipped' : 'open'}
      hinted={isOpen && you.hint?.tiles?.includes(card)}
      aria-disabled={!isOpen || undefined}
      onClick={() => flip(card)}
    />
  ));
  const piece = (
    <div className="control-piece">
      <Tray fill cards={cards} labels={{ cards: t('cards') }}>
        <Dice dice={you.dice?.length ? you.dice : board.dice} />
      </Tray>
    </div>
  );
  if (!isOpen)
    return (
      <Waiting turn={turn} showsBoard={showsBoard}>
        {piece}
      </Waiting>
    );
  return (
    <>
      <Prompt>{you.sums ? t('flipCards', { total }) : t('flipOwnSums')}</Prompt>
      {piece}
      <div className="control-actions">
        {you.sums && <p role="status">{t('sum', { sum, total })}</p>}
        <Button
          variant={(you.sums ? sum === total : sum > 0) ? 'primary' : 'secondary'}
          onClick={() => void turn.answer({ type: 'shut', tiles: [...flipped] })}
        >
          {t('lockIn')}
        </Button>
      </div>
    </>
  );
}
