import { Button } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import type { ListGame } from '../../features/lists/list.ts';
import type { ListNotRead, ListRead, Reading } from '../../features/lists/reading/reading.ts';
import { plural } from '../../shell/plural.ts';
import { ColumnDoubt } from './column-doubt.tsx';
import { ReadingChoices } from './reading-choices.tsx';
import { describeReading, explainRefusal, LIST_TROUBLE, shorten } from './wording.ts';

interface FindingsProps {
  readonly read: ListRead | ListNotRead;
  readonly game: ListGame;
  readonly chosen: Partial<Reading>;
  readonly onChoose: (chosen: Partial<Reading>) => void;
  /** Shows a line in the box, to be put right. */
  readonly onGoTo: (line: number) => void;
}

const FIRST_SHOWN = 4;
const MORE_SHOWN = 200;

interface LeftOutProps extends Pick<FindingsProps, 'game' | 'onGoTo'> {
  readonly refusals: ListRead['refusals'];
}

function LeftOut({ refusals, game, onGoTo }: LeftOutProps): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const rest = refusals.length - shown;
  return (
    <div className="create-trouble">
      <h3>{`${refusals.length.toLocaleString('en-GB')} left out`}</h3>
      <ul>
        {refusals.slice(0, shown).map((refusal, at) => (
          <li key={at}>
            <button
              type="button"
              onClick={() => onGoTo(refusal.line)}
            >{`Line ${refusal.line}`}</button>
            <span>{`: “${shorten(refusal.text)}” ${explainRefusal(refusal, game)}.`}</span>
          </li>
        ))}
      </ul>
      {refusals.length > FIRST_SHOWN && (
        <Button
          variant="quiet"
          className="create-link"
          onClick={() => setShown(rest > 0 ? shown + MORE_SHOWN : FIRST_SHOWN)}
        >
          {rest > 0 ? `Show ${Math.min(rest, MORE_SHOWN)} more` : 'Show fewer'}
        </Button>
      )}
    </div>
  );
}

/** What the reader made of the text: how it read it, and what it left out. */
export function Findings({ read, game, chosen, onChoose, onGoTo }: FindingsProps): ReactNode {
  const [changing, setChanging] = useState(false);
  if (!read.ok) {
    return (
      <div className="create-trouble">
        <p>{LIST_TROUBLE[read.error]}</p>
        {Object.keys(chosen).length > 0 && (
          <Button variant="quiet" className="create-link" onClick={() => onChoose({})}>
            Undo my changes to the reading
          </Button>
        )}
      </div>
    );
  }
  if (read.opening.length === 0) return null;

  return (
    <>
      <div className="findings">
        <p>
          <strong>{`${plural(read.entries.length, game)}. `}</strong>
          <span>{describeReading(read, game, chosen)}</span>
        </p>
        <Button
          variant="quiet"
          className="create-link"
          aria-label="Change how the list is read"
          aria-expanded={changing}
          onClick={() => setChanging(!changing)}
        >
          Change
        </Button>
      </div>
      <ColumnDoubt
        read={read}
        game={game}
        onChoose={(changes) => onChoose({ ...chosen, ...changes })}
      />
      {changing && <ReadingChoices read={read} game={game} chosen={chosen} onChoose={onChoose} />}
      {read.refusals.length > 0 && <LeftOut refusals={read.refusals} game={game} onGoTo={onGoTo} />}
    </>
  );
}
