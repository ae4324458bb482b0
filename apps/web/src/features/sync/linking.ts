// What a player can do with linked devices. Each action gives the problem that stopped it, if any.
import { create } from 'zustand';
import { href } from '../../platform/address.ts';
import { today } from '../../platform/clock.ts';
import { randomToken } from '../../platform/device.ts';
import { setErased } from '../../platform/storage.ts';
import { notify } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';
import { readLink, writeLink, type Link } from '../../storage/link.ts';
import { eraseEverything, type ActionResult } from '../backup/actions.ts';
import { failureText, removeLog } from '../logs/site.ts';
import { seal } from './entries.ts';
import { accessOf, adding, ask, readEntries, SyncError, type Problem } from './incoming.ts';
import { newKey, secretsOf } from './key.ts';
import { bookmarks, syncOnce, type Preview, type SyncOptions } from './sync.ts';
import { replaceAllTokens, replaceCards } from './tokens.ts';

const t = portalText('sync');

export interface SyncState {
  /** How the last sync on this page ended; `undefined` before the first has. */
  readonly problem?: Problem | null;
  readonly sentBytes?: number;
  readonly damaged?: number;
  readonly hasTooLarge?: boolean;
  readonly hasOldTokens?: boolean;
}

export const useSyncState = create<SyncState>(() => ({}));

const isGone = ({ reason }: Problem): boolean => reason === 'no-log' || reason === 'deleted';

export function problemText(problem: Problem): string {
  switch (problem.reason) {
    case 'newer':
      return t('newer');
    case 'unsaved':
      return t('unsaved');
    case 'erased':
      return t('erasedElsewhere');
    case 'no-log':
      return t('noLog');
    case 'deleted':
      return t('ended');
    case 'log-full':
      return t('full');
    default:
      return failureText(problem);
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Runs a task after those before it, so that a tab never sends one change twice at once. */
function inTurn<Value>(task: () => Promise<Value>): Promise<Value | Problem> {
  const done = queue
    .then(() => task())
    .catch((error: unknown): Problem => {
      if (error instanceof SyncError) return error.problem;
      console.warn(error);
      return { reason: 'unsaved' };
    });
  queue = done;
  return done;
}

/** Also forgets how far the device had got with the log before, whose queue is not kept up. */
async function setLink(link: Link | undefined): Promise<void> {
  if (link) setErased(false);
  await bookmarks.remove(...(await bookmarks.read()).map(({ id }) => id));
  if (!writeLink(link)) throw new SyncError({ reason: 'unsaved' });
  useSyncState.setState({}, true);
}

async function deleteLogOf(key: string): Promise<void> {
  const failure = await removeLog(accessOf(secretsOf(key)));
  if (failure && !isGone(failure)) throw new SyncError(failure);
}

/** Leaves nothing in the log but the request to erase, which only a holder of the key can write. */
async function emptyLog(key: string): Promise<void> {
  const secrets = secretsOf(key);
  const bookmark = await bookmarks.find(secrets.id);
  const [first, second] = [
    seal(secrets, { request: 'erase' }),
    seal(secrets, { request: 'erase' }),
  ];
  const rewrite = { id: randomToken(), command: { type: 'rewrite', through: first.id } } as const;
  const cursor = typeof bookmark === 'object' ? bookmark.cursor : null;
  await ask(secrets, { cursor, commands: [adding(first), adding(second), rewrite] });
}

/** The rest of a change of key. New tokens are made only once the old key can learn nothing more. */
async function finishKeyChange({ key, oldKey }: Link): Promise<void> {
  if (oldKey) {
    await deleteLogOf(oldKey);
    await replaceCards();
    if (readLink()?.key === key) writeLink({ key, hasOldTokens: true });
  }
  const hasOldTokens = !(await replaceAllTokens());
  if (readLink()?.key === key) writeLink({ key, hasOldTokens });
  await syncOnce(key, {});
}

async function syncLinked(options: SyncOptions = {}): Promise<null> {
  const link = readLink();
  if (!link) return null;
  const { key } = link;
  try {
    const { bookmark, foundDamage, sentBytes } = await syncOnce(key, options);
    if (foundDamage) notify(t('damaged', { count: bookmark.damaged.length }));
    if (link.hasOldTokens) await finishKeyChange(link);
    else if (link.toldOn) writeLink({ key });
    const { hasOldTokens } = readLink() ?? {};
    const { damaged, hasTooLarge } = bookmark;
    useSyncState.setState({
      problem: null,
      sentBytes,
      damaged: damaged.length,
      hasTooLarge,
      hasOldTokens,
    });
    return null;
  } catch (error) {
    // Another tab has unlinked the device, or changed its key.
    if (readLink()?.key !== key) return null;
    const problem: Problem = error instanceof SyncError ? error.problem : { reason: 'unsaved' };
    useSyncState.setState({ problem });
    if (problem.reason === 'erased') {
      // This device may have just sent something.
      await emptyLog(key).catch(console.warn);
      const { ok, text } = await eraseEverything();
      notify(ok ? t('erasedElsewhere') : text);
    } else if (isGone(problem) && link.toldOn !== today()) {
      // Once a day: a notice is easily missed, and devices that seem linked would drift apart.
      writeLink({ ...link, toldOn: today() });
      const run = (): void => location.assign(href('settings/#devices'));
      notify(t('stopped'), { label: t('openSettings'), run });
    }
    throw error;
  }
}

export const sync = (): Promise<Problem | null> => inTurn(syncLinked);

/** For a log that the server has lost: makes it again, and sends everything. */
export const sendAgain = (): Promise<Problem | null> => inTurn(() => syncLinked({ create: true }));

async function linkToNewLog(rest: Omit<Link, 'key'>): Promise<null> {
  const key = newKey();
  await ask(secretsOf(key), { create: true });
  await setLink({ key, ...rest });
  return syncLinked();
}

/** Gives this device a key if it has none, and sends all that another device would need. */
export function prepareToLink(): Promise<Problem | null> {
  return inTurn(() => (readLink() ? syncLinked() : linkToNewLog({})));
}

/** Reads what a key leads to. It stores nothing, and sends nothing of this device's. */
export function previewLink(key: string): Promise<Preview | Problem> {
  return inTurn(async () => {
    const secrets = secretsOf(key);
    const answer = await ask(secrets, {});
    const incoming = await readEntries(secrets, answer.entries);
    if (incoming.requests.has('erase')) throw new SyncError({ reason: 'erased' });
    return { answer, incoming };
  });
}

export function linkWith(key: string, preview: Preview): Promise<Problem | null> {
  return inTurn(async () => {
    await setLink({ key });
    return syncLinked({ preview });
  });
}

/** This device keeps what it has. The others keep theirs too, and carry on unless it is `everywhere`. */
export function unlink(everywhere: boolean): Promise<Problem | null> {
  return inTurn(async () => {
    const { key, oldKey } = readLink() ?? {};
    // What is waiting goes first, if it can.
    if (!everywhere) await syncLinked().catch(console.warn);
    else for (const each of [oldKey, key]) if (each) await deleteLogOf(each);
    await setLink(undefined);
    return null;
  });
}

export function changeKey(): Promise<Problem | null> {
  return inTurn(async () => {
    // What the other devices have sent is read before its log goes.
    await syncLinked().catch((error: unknown) => {
      if (!(error instanceof SyncError && isGone(error.problem))) throw error;
    });
    return linkToNewLog({ oldKey: readLink()?.key, hasOldTokens: true });
  });
}

/** Nothing is erased here unless the other devices can be told. */
export async function eraseEverywhere(): Promise<ActionResult> {
  const outcome = await inTurn(async () => {
    const link = readLink();
    if (link?.oldKey) await deleteLogOf(link.oldKey);
    if (link) await emptyLog(link.key);
    return eraseEverything();
  });
  if ('reason' in outcome)
    return { ok: false, text: t('notErased', { why: problemText(outcome) }) };
  return outcome.ok ? { ok: true, text: t('erasedEverywhere') } : outcome;
}
