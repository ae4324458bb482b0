import type { SpellTry, SpellView } from '@parlour/core/spell';
import { Button } from '@parlour/ui';
import '@parlour/ui/styles/visually-hidden.css';
import { Check } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useAfterPaint } from '../kit/hooks.ts';
import {
  EndingActions,
  moveFocus,
  useFocusOnStep,
  useGameKeys,
  useHost,
  useSession,
} from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import { AnswerForm } from './answer-form.tsx';
import type { SpellScreenTypes } from './definition.ts';
import { presentNextWord, showsMiss } from './give-word.ts';
import { Prompt, useLacksVoice } from './prompt.tsx';
import { Comparison, Results } from './results.tsx';
import './spell.css';
import { missText, scoreText } from './wording.ts';

/** The line above the field: a refusal, the last word if it was right, or what to do. */
function StatusLine({ view }: { readonly view: SpellView | undefined }): ReactNode {
  const { host, transient } = useSession<SpellScreenTypes>();
  const t = host.text(catalogue('spell'));
  const notice = useStore(transient, (state) => state.notice);
  if (!notice && view?.last?.right) {
    const b = (word: ReactNode): ReactNode => (
      <bdi lang={view.language} translate="no">
        {word}
      </bdi>
    );
    return (
      <p className="spell-line" key="right" data-right>
        <Check size={18} />
        <span key={view.turn}>{t.rich('wasRight', { word: view.last.word, b })}</span>
      </p>
    );
  }
  // Every word has its first try before any has its second.
  const text = notice ?? (view && view.turn >= view.total ? t('secondTry') : t('instruction'));
  return (
    <p className="spell-line" key={text}>
      {text}
    </p>
  );
}

function Miss({ view, last }: { readonly view: SpellView; readonly last: SpellTry }): ReactNode {
  const host = useHost();
  return (
    <div className="spell-card" role="img" aria-label={missText(last, host)}>
      <Comparison last={last} language={view.language} />
    </div>
  );
}

interface EndingProps {
  readonly view: SpellView;
  /** The list of words is long, and comes a paint after the score. */
  readonly listsWords: boolean;
}

function Ending({ view, listsWords }: EndingProps): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('spell'));
  return (
    <div className="spell-ending">
      {view.last?.right === false && <Miss view={view} last={view.last} />}
      <div>
        <h2>
          {view.score === view.total
            ? t('perfect')
            : view.status === 'won'
              ? t('allSpelt')
              : t('keepPractising')}
        </h2>
        <p className="soft">{scoreText(view, host)}</p>
      </div>
      <EndingActions nextLabel={t('playAgain')} />
      {listsWords && <Results view={view} />}
    </div>
  );
}

export function Board(): ReactNode {
  const session = useSession<SpellScreenTypes>();
  const { host, store } = session;
  const t = host.text(catalogue('spell'));
  const view = useStore(store, ({ round }) => round?.view);
  const id = useStore(store, ({ round }) => round?.id ?? null);
  const miss = useStore(store, ({ round }) => (round && showsMiss(round) ? round.view.last : null));
  const playing = view?.status === 'playing';
  const listsWords = useAfterPaint(!playing);
  const lacksVoice = useLacksVoice(playing && view.prompt === 'hear' ? view.language : undefined);
  const field = useRef<HTMLInputElement>(null);
  const board = useRef<HTMLDivElement>(null);

  // The first control is the button that gives the word, or the field, or "Next word".
  const firstControl = (): HTMLElement | null | undefined =>
    board.current?.querySelector('button, input');
  useFocusOnStep(id, firstControl);
  useFocusOnStep(playing ? miss !== null : null, () => field.current ?? firstControl(), 'always');

  // Typing goes to the field from anywhere: the key is not used up, so its letter lands there.
  useGameKeys(({ key }) => {
    if (/^\p{L}$/u.test(key) || key === 'Dead') moveFocus(session, field.current);
    return false;
  });

  if (view && !playing) return <Ending view={view} listsWords={listsWords} />;

  function moveOn(): void {
    store.setDraft({ text: '', turn: view?.turn ?? 0 });
    presentNextWord(session, 0);
  }

  const progress = { done: view?.results.length ?? 0, total: view?.total ?? 0 };
  return (
    <div className="spell" ref={board}>
      <div className="spell-progress">
        <progress value={progress.done} max={progress.total || 1} aria-hidden="true" />
        <p>{view && t('progress', progress)}</p>
      </div>
      {view && miss ? (
        <>
          <Miss view={view} last={miss} />
          <p className="spell-line">{miss.again ? t('comesAgain') : t('lookClosely')}</p>
          <div className="spell-form">
            <Button variant="primary" data-guard onClick={moveOn}>
              {t('nextWord')}
            </Button>
          </div>
        </>
      ) : (
        <>
          <Prompt
            view={view}
            lacksVoice={lacksVoice}
            onGiven={() => moveFocus(session, field.current)}
          />
          <StatusLine view={view} />
          <AnswerForm view={view} field={field} />
        </>
      )}
    </div>
  );
}
