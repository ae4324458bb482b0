import { capitals } from '@parlour/core/language';
import { proverb } from '@parlour/core/proverb';
import { word } from '@parlour/core/word';
import { dealEntry } from '@parlour/games/kit';
import { Button, FlipBoard, Stepper, TileRack } from '@parlour/ui';
import '@parlour/ui/styles/flip-board.css';
import '@parlour/ui/styles/flip-cell.css';
import '@parlour/ui/styles/stepper.css';
import '@parlour/ui/styles/tile-rack.css';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ListEntry, ListGame } from '../../features/lists/list.ts';
import { announce } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/create');

interface BoardProps {
  readonly entry: ListEntry | undefined;
  readonly language: string;
  /** As the player first meets it. */
  readonly hidden: boolean;
}

function WordBoard({ entry, language, hidden }: BoardProps): ReactNode {
  if (!entry) return <TileRack letters={[]} labels={{ empty: t('emptyRack') }} />;
  const state = word.start(dealEntry(word, [entry], 0, 'classic', language));
  const { letters, direction } = word.view(hidden ? state : { ...state, status: 'lost' });
  return (
    <TileRack
      letters={letters}
      lang={language}
      dir={direction}
      labels={{
        word: () =>
          t('rack', {
            letters: t.list(
              letters.map((letter) => (letter ? capitals(letter, language) : t('blank'))),
              'plain',
            ),
          }),
      }}
    />
  );
}

function ProverbBoard({ entry, language, hidden }: BoardProps): ReactNode {
  const state = entry && proverb.start(dealEntry(proverb, [entry], 0, undefined, language));
  const view = state && proverb.view(hidden ? state : proverb.reduce(state, { type: 'give-up' }));
  return (
    <div role="img" aria-label={entry ? t('board', { text: entry.text }) : t('emptyBoard')}>
      <FlipBoard cells={view?.cells} runsOn={view?.runsOn} lang={language} dir={view?.direction} />
    </div>
  );
}

interface PreviewProps {
  readonly game: ListGame;
  readonly language: string;
  readonly entries: readonly ListEntry[];
  readonly lines: readonly number[];
  readonly caretLine: number;
  readonly children: ReactNode;
}

/** One entry on its game's own board: the one being typed, or the one stepped to. */
export function Preview({
  game,
  language,
  entries,
  lines,
  caretLine,
  children,
}: PreviewProps): ReactNode {
  const [stepped, setStepped] = useState<{ from: number; to: number }>();
  const [hidden, setHidden] = useState(false);
  const atCaret = lines.findLastIndex((line) => line <= caretLine);
  const wanted = stepped?.from === caretLine ? stepped.to : atCaret;
  const index = Math.max(0, Math.min(wanted, entries.length - 1));
  const entry = entries[index];
  const Board = game === 'word' ? WordBoard : ProverbBoard;

  function step(to: number): void {
    setStepped({ from: caretLine, to });
    announce([entries[to]?.text, entries[to]?.clue].filter(Boolean).join(': '));
  }

  return (
    <section className="preview" aria-label={t('preview')}>
      <div className="preview-head">
        <h2>{t('preview')}</h2>
        {entries.length > 1 && (
          <Stepper
            value={index}
            count={entries.length}
            onChange={step}
            labels={{
              previous: t('previous', { game }),
              next: t('next', { game }),
              position: (place) => t('position', place),
            }}
          />
        )}
        <Button
          variant="quiet"
          shape="icon"
          aria-label={t('hide')}
          title={t('hide')}
          aria-pressed={hidden}
          disabled={!entry}
          onClick={() => setHidden(!hidden)}
        >
          {hidden ? <EyeOff size={20} /> : <Eye size={20} />}
        </Button>
      </div>
      <Board entry={entry} language={language} hidden={hidden} />
      <p className="preview-clue" dir="auto" data-clue={entry?.clue ? '' : undefined}>
        {entry ? (entry.clue ?? t('noClue')) : t('nothingYet', { game })}
      </p>
      {children}
    </section>
  );
}
