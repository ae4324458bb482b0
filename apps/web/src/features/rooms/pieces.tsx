// The pieces of a round on one board, as the big screen and the phones both draw them.
import type { BeatBoard, BeatView } from '@parlour/core/room';
import type { SimonPad } from '@parlour/core/simon';
import { useLoaded } from '@parlour/games/kit';
import {
  Die,
  FlipBoard,
  NumberCard,
  SimonWheel,
  TileRack,
  type FlipBoardProps,
  type NumberCardProps,
  type SimonWheelProps,
  type TileRackProps,
} from '@parlour/ui';
import '@parlour/ui/styles/die.css';
import '@parlour/ui/styles/flip-board.css';
import '@parlour/ui/styles/flip-cell.css';
import '@parlour/ui/styles/number-card.css';
import '@parlour/ui/styles/simon-wheel.css';
import '@parlour/ui/styles/tile-rack.css';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { portalHost } from '../../shell/host.ts';
import { portalText } from '../../shell/text.ts';
import { describeRack, padName } from './beat-wording.ts';

const t = portalText('rooms/beat');

export type BoardOf<Game extends BeatBoard['game']> = Extract<BeatBoard, { game: Game }>;

const CELL_LABELS: FlipBoardProps['labels'] = {
  board: t('proverb'),
  cell: ({ char, word, place, length }) =>
    char === undefined
      ? t('hiddenCell', { word, place, length })
      : t('shownCell', { char, word, place, length }),
};

/** It fills its parent, which must have a height. */
export function ProverbPiece({
  board: { cells, runsOn, language, direction },
  ...props
}: FlipBoardProps & { readonly board: BoardOf<'proverb'> }): ReactNode {
  return (
    <FlipBoard
      fill
      cells={cells}
      runsOn={runsOn}
      lang={language ?? undefined}
      dir={direction}
      labels={CELL_LABELS}
      {...props}
    />
  );
}

/** It fills its parent, which must have a height. */
export function WordPiece({
  board,
  letters = board.letters,
  ...props
}: Partial<TileRackProps> & { readonly board: BoardOf<'word'> }): ReactNode {
  return (
    <TileRack
      fill
      letters={letters}
      lang={board.language ?? undefined}
      dir={board.direction}
      aria-label={describeRack(letters)}
      {...props}
    />
  );
}

const DIE_LABELS = {
  rolled: ({ value }: { value: number }) => t('die', { value }),
  unrolled: t('dieUnrolled'),
};

export function Dice({
  dice,
  rolling,
}: {
  readonly dice: readonly number[];
  readonly rolling?: boolean;
}): ReactNode {
  return (dice.length > 0 ? dice : [null, null]).map((value, n) => (
    <Die key={n} value={value} rolling={rolling} labels={DIE_LABELS} />
  ));
}

const CARD_LABELS: NumberCardProps['labels'] = {
  card({ value, state, hinted }) {
    if (state === 'shut') return t('cardShut', { value });
    return hinted ? t('cardSuggested', { value }) : t('card', { value });
  },
};

export const Card = (props: NumberCardProps): ReactNode => (
  <NumberCard labels={CARD_LABELS} {...props} />
);

const WHEEL_LABELS: SimonWheelProps['labels'] = {
  wheel: t('wheel'),
  green: padName('green'),
  red: padName('red'),
  yellow: padName('yellow'),
  blue: padName('blue'),
};

/** It fills its parent, which must have a height. */
export const Wheel = (props: SimonWheelProps): ReactNode => (
  <SimonWheel fill labels={WHEEL_LABELS} {...props} />
);

const loadSimon = (): Promise<typeof import('@parlour/games/simon')> =>
  import('@parlour/games/simon');

const SILENT = { ...portalHost.speaker, play: () => undefined };

type Cues = BoardOf<'simon'>['cues'];

/** The pad that is lit, and a function that plays cues on the wheel in place of any before. */
export function useLights(): [SimonPad | null, (cues: Cues, withSound: boolean) => void] {
  const [lit, setLit] = useState<SimonPad | null>(null);
  const simon = useLoaded(loadSimon);
  const playing = useRef<AbortController>(undefined);
  useEffect(() => () => playing.current?.abort(), []);
  const play = useCallback(
    (cues: Cues, withSound: boolean) => {
      playing.current?.abort();
      playing.current = new AbortController();
      setLit(null);
      const speaker = withSound ? portalHost.speaker : SILENT;
      if (typeof simon === 'object') simon.playCues(speaker, cues, playing.current.signal, setLit);
    },
    [simon],
  );
  return [lit, play];
}

/** The pad that is lit as a beat's sequence is played: once, and again after a pause. */
export function useCues(
  { board }: BeatView,
  isPaused: boolean,
  withSound: boolean,
): SimonPad | null {
  const [lit, play] = useLights();
  // Each view brings a new copy of the same cues.
  const cues = JSON.stringify(board.game === 'simon' && !isPaused ? board.cues : []);
  useEffect(() => play(JSON.parse(cues) as Cues, withSound), [cues, play, withSound]);
  return lit;
}

const loadSpell = (): Promise<typeof import('@parlour/games/spell')> =>
  import('@parlour/games/spell');

/**
 * Speaks each word that is to be heard, if `isOn`. `say` speaks it on request, and `hasFailed` means
 * that this device could not.
 */
export function useSpokenWord(
  { prompt, word, sentence = null, language }: BoardOf<'spell'>,
  isOn: boolean,
): { readonly say: (slow: boolean) => void; readonly hasFailed: boolean } {
  const spell = useLoaded(loadSpell);
  const [hasFailed, setFailed] = useState(false);
  const speaking = useRef<AbortController>(undefined);
  const heard = prompt === 'hear' ? word : null;
  const say = useCallback(
    (slow: boolean) => {
      speaking.current?.abort();
      const { signal } = (speaking.current = new AbortController());
      if (!heard || typeof spell !== 'object') return;
      spell.dictate(portalHost, heard, sentence, { language, slow, signal }).then(
        () => setFailed(false),
        () => setFailed(!signal.aborted),
      );
    },
    [spell, heard, sentence, language],
  );
  useEffect(() => {
    if (isOn && portalHost.settings.get().sound) say(false);
    return () => speaking.current?.abort();
  }, [isOn, say]);
  return { say, hasFailed: hasFailed || spell === 'failed' };
}
