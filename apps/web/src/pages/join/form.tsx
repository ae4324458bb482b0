import { nameProblem, parseRoomCode, ROOM_CODE_LENGTH } from '@parlour/core/room';
import { Button } from '@parlour/ui';
import {
  useEffect,
  useId,
  useRef,
  useState,
  type ComponentProps,
  type FormEvent,
  type ReactNode,
} from 'react';
import { finishLeaving } from '../../features/rooms/errands.ts';
import { SavedRooms, UnreachableNote } from '../../features/rooms/gate.tsx';
import { startVisit, tokenFor, type Visit } from '../../features/rooms/visit.ts';
import { describeRefusal } from '../../features/rooms/wording.ts';
import { href } from '../../platform/address.ts';
import { randomToken } from '../../platform/device.ts';
import { Field } from '../../shell/field.tsx';
import { useHydrated } from '../../shell/page-state.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('rooms');

const TIMEOUT_MS = 15_000;

/** Resolves to a visit with a seat, or to the reason why there is none. */
async function join(code: string, name: string): Promise<Visit | string> {
  const visit = startVisit('player', code, tokenFor('player', code) ?? randomToken());
  const { send, subscribe, close } = visit.connection;
  const timer = setTimeout(close, TIMEOUT_MS);
  const closed = new Promise((done) =>
    subscribe(({ status }) => status === 'closed' && done(null)),
  );
  await Promise.race([finishLeaving(code), closed]);
  const refusal = await send({ type: 'join', name });
  clearTimeout(timer);
  if (refusal === null || refusal === 'already-joined') return visit;
  close();
  return refusal === 'closed' ? 'unavailable' : refusal;
}

export function JoinForm({ onJoined }: { readonly onJoined: (visit: Visit) => void }): ReactNode {
  const codeField = useRef<HTMLInputElement>(null);
  const nameField = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<{ readonly text: string; readonly isName: boolean }>();
  const [isJoining, setJoining] = useState(false);
  const isHydrated = useHydrated();
  const problemId = useId();

  useEffect(() => {
    if (!isHydrated) return;
    const given = new URLSearchParams(location.search).get('code');
    if (given && codeField.current) codeField.current.value ||= given;
    if (document.activeElement === document.body) (given ? nameField : codeField).current?.focus();
  }, [isHydrated]);

  function refuse(text: string, isName: boolean): void {
    setProblem({ text, isName });
    (isName ? nameField : codeField).current?.focus();
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isJoining) return;
    const code = parseRoomCode(codeField.current?.value ?? '');
    const name = nameField.current?.value ?? '';
    if (!code) return refuse(t('whyNotACode', { length: ROOM_CODE_LENGTH }), false);
    setProblem(undefined);
    setJoining(true);
    const outcome = nameProblem(name) ?? (await join(code, name));
    setJoining(false);
    if (typeof outcome !== 'string') return onJoined(outcome);
    refuse(describeRefusal(outcome) ?? t('whyUnavailable'), outcome.startsWith('name-'));
  }

  const fieldProps = (isName: boolean): ComponentProps<'input'> => ({
    ref: isName ? nameField : codeField,
    disabled: !isHydrated,
    autoComplete: 'off',
    autoCorrect: 'off',
    spellCheck: false,
    ...(problem?.isName === isName && { 'aria-invalid': true, 'aria-describedby': problemId }),
  });
  return (
    <div className="room-join">
      <h1>{t('joinHeading')}</h1>
      <form onSubmit={(event) => void submit(event)}>
        <Field
          label={t('roomCode')}
          {...fieldProps(false)}
          className="room-code-field"
          autoCapitalize="characters"
          enterKeyHint="next"
        />
        <Field
          label={t('yourName')}
          {...fieldProps(true)}
          dir="auto"
          autoCapitalize="words"
          enterKeyHint="go"
        />
        {problem ? (
          <p className="room-problem" id={problemId} role="alert">
            {problem.text}
          </p>
        ) : (
          <UnreachableNote />
        )}
        <Button
          type="submit"
          variant="primary"
          disabled={!isHydrated}
          data-pending={isJoining || undefined}
          aria-busy={isJoining}
        >
          {t('join')}
        </Button>
      </form>
      <SavedRooms of="player" />
      <a className="soft" href={href('host/')}>
        {t('hostInstead')}
      </a>
    </div>
  );
}
