import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';
import { useText } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import type { Turn } from './turn.ts';

interface TurnButtonsProps {
  readonly view: ShutTheBoxView;
  /** `undefined` while nobody at the screen may move. */
  readonly turn: Turn | undefined;
  /** Whether a tap made before start-up still means "make the first roll". */
  readonly early: boolean;
}

export function TurnButtons({ view, turn, early }: TurnButtonsProps): ReactNode {
  const t = useText(catalogue('shut-the-box'));
  const toRoll = view.phase === 'roll';
  const canRoll = toRoll && turn !== undefined;
  const choosesDice = view.oneDie === 'high-shut';
  return (
    <div className="box-turn" data-turn data-three={choosesDice || undefined}>
      {choosesDice && (
        <Button
          variant="primary"
          disabled={!canRoll || !view.diceAllowed.includes(1)}
          onClick={() => turn?.roll(1)}
        >
          {t('rollOneDie')}
        </Button>
      )}
      <Button
        variant="primary"
        data-main={toRoll || undefined}
        data-early={early ? '' : undefined}
        disabled={!canRoll && !early}
        onClick={() => turn?.roll()}
      >
        {t('rollDice')}
      </Button>
      <Button
        variant={toRoll ? 'secondary' : 'primary'}
        data-main={view.phase === 'shut' || undefined}
        disabled={!turn}
        onClick={turn?.end}
      >
        {t('endTurn')}
      </Button>
    </div>
  );
}
