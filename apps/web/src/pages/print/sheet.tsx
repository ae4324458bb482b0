import { directionOf } from '@parlour/core/language';
import type { CSSProperties, ReactNode } from 'react';
import { portalText } from '../../shell/text.ts';
import { clueOf, exerciseOf, type Source, type Task } from './exercises.ts';

const t = portalText('pages/print');

interface SheetProps {
  readonly source: Source;
  readonly task: Task;
  readonly seed: string;
  readonly isKey: boolean;
}

/** The most letters that fit across half a page of A4, with wide gaps among them. */
const SHORT_WORD = 9;

/** A worksheet in large print, or its answer key. */
export function Sheet({ source, task, seed, isKey }: SheetProps): ReactNode {
  const { name, language, entries } = source;
  // Two columns put twenty short words on one page.
  const isNarrow =
    task === 'letters' && entries.every(({ text, clue }) => !clue && text.length <= SHORT_WORD);
  return (
    <div className="worksheet" data-task={task} data-key={isKey || undefined}>
      <h2 dir="auto">{isKey ? t('keyTitle', { name }) : name}</h2>
      {!isKey && (
        <>
          <p className="worksheet-name">
            <span>{t('name')}</span>
            <span>{t('date')}</span>
          </p>
          <p>{t('instruction', { task })}</p>
        </>
      )}
      <ol translate="no" data-narrow={isNarrow || undefined}>
        {entries.map((entry, number) => {
          const { text } = entry;
          const exercise = exerciseOf(task, text, seed);
          const { lead, parts } = exercise;
          const clue = clueOf(entry, exercise);
          return (
            <li key={number} dir={directionOf(text)}>
              <span className="worksheet-number" aria-hidden="true">
                {t.number(number + 1)}
              </span>
              <p className="worksheet-exercise" lang={language}>
                {lead && !(isKey && lead === text) && (
                  <span className="worksheet-lead">{lead}</span>
                )}
                {parts.map((part, at) => {
                  if (!part.hidden) return part.text;
                  if (isKey) return <u key={at}>{part.text}</u>;
                  const style = { '--length': part.text.length } as CSSProperties;
                  return (
                    <span key={at} className="worksheet-gap" style={style}>
                      <span className="pl-visually-hidden" lang={t.locale}>
                        {t('gap')}
                      </span>
                    </span>
                  );
                })}
              </p>
              {clue && !isKey && (
                <p className="worksheet-clue">
                  <bdi>{clue}</bdi>
                </p>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
