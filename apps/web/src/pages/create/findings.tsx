import { Button } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import type { ListNotRead, ListRead } from '../../features/lists/reading/reading.ts';
import { Questions, type ReadingProps } from './questions.tsx';
import { ReadingChoices } from './reading-choices.tsx';
import { portalText } from '../../shell/text.ts';
import { describeReading, explainRefusal, LIST_ERRORS } from './wording.ts';

const t = portalText('pages/create');

interface FindingsProps extends Omit<ReadingProps, 'read'> {
  readonly read: ListRead | ListNotRead;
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
    <div className="create-problem">
      <h3>{t('leftOut', { count: refusals.length })}</h3>
      <ul>
        {refusals.slice(0, shown).map((refusal, at) => (
          <li key={at}>
            <button type="button" onClick={() => onGoTo(refusal.line)}>
              {t('line', { line: refusal.line })}
            </button>
            <span>{`: ${explainRefusal(refusal, game)}`}</span>
          </li>
        ))}
      </ul>
      {refusals.length > FIRST_SHOWN && (
        <Button
          variant="quiet"
          className="create-link"
          onClick={() => setShown(rest > 0 ? shown + MORE_SHOWN : FIRST_SHOWN)}
        >
          {rest > 0 ? t('showMore', { count: Math.min(rest, MORE_SHOWN) }) : t('showFewer')}
        </Button>
      )}
    </div>
  );
}

/** What the reader made of the text: how it read it, what is in doubt, and what it left out. */
export function Findings({ read, game, chosen, onChoose, onGoTo }: FindingsProps): ReactNode {
  const [changing, setChanging] = useState(false);
  if (!read.ok) {
    return (
      <div className="create-problem">
        <p>{LIST_ERRORS[read.error]}</p>
        {Object.keys(chosen).length > 0 && (
          <Button variant="quiet" className="create-link" onClick={() => onChoose({})}>
            {t('undoReading')}
          </Button>
        )}
      </div>
    );
  }
  if (read.rows.length === 0) return null;

  return (
    <>
      <div className="findings">
        <p>
          <strong>{`${t('found', { game, count: read.entries.length })} `}</strong>
          <span>{describeReading(read, game)}</span>
        </p>
        <Button
          variant="quiet"
          className="create-link"
          aria-label={t('changeReading')}
          aria-expanded={changing}
          onClick={() => setChanging(!changing)}
        >
          {t('change')}
        </Button>
      </div>
      {changing && <ReadingChoices read={read} game={game} chosen={chosen} onChoose={onChoose} />}
      <Questions read={read} game={game} chosen={chosen} onChoose={onChoose} />
      {read.refusals.length > 0 && <LeftOut refusals={read.refusals} game={game} onGoTo={onGoTo} />}
    </>
  );
}
