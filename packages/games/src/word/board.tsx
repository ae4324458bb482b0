import type { WordView } from '@parlour/core/word';
import { Button } from '@parlour/ui';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBigScreen } from '../kit/big-screen.tsx';
import { useHost } from '../kit/host.ts';
import { usePermission, useSession } from '../kit/session.tsx';
import { catalogue } from '../locales/catalogue.ts';
import { Guesses, Rack } from './rack.tsx';
import { describeEnding } from './wording.ts';

interface BoardProps {
  readonly view: WordView | undefined;
  readonly roundId: string | undefined;
}

/** The rack, and under it the guesses left and the way to a hint. */
export function Board({ view, roundId }: BoardProps): ReactNode {
  const { host, askForHint } = useSession();
  const t = host.text(catalogue('word'));
  const big = useBigScreen();
  const mayHint = usePermission('mayHint');
  return (
    <>
      <Rack key={roundId} view={view} fill={big} />
      {view && (
        <div className="word-tally" key={view.mode}>
          <Guesses view={view} />
          {mayHint && (
            <Button variant="quiet" aria-label={t('hint')} onClick={() => askForHint()}>
              <Lightbulb size={18} />
              <span>{t('hint')}</span>
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** An answer with more characters than this is set in smaller type. */
const LONG_ANSWER = 14;

/** How the round ended, with the answer. */
export function Verdict({ view }: { readonly view: WordView }): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('word'));
  const { title, answer, note } = describeEnding(view, host);
  const named = (word: ReactNode): ReactNode => (
    <strong translate="no" lang={view.language ?? undefined} dir={view.direction}>
      {word}
    </strong>
  );
  return (
    <div
      className="word-verdict"
      data-long={(answer && answer.word.length > LONG_ANSWER) || undefined}
    >
      <h2>{title}</h2>
      {answer && <p key={answer.word}>{t.rich('answer', { ...answer, b: named })}</p>}
      <p className="word-note">{note}</p>
    </div>
  );
}
