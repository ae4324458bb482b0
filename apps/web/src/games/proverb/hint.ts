import { announce } from '../../shell/announcements.ts';
import { reportNotLoaded } from '../../shell/notify.ts';
import { loadPacks } from './load-packs.ts';
import { store, type ProverbTable } from './store.ts';

/** Marks the round as helped, which shows its meaning; or explains why there is no hint. */
export function askForHint({ round, signal }: ProverbTable, explain: (text: string) => void): void {
  const wanted = (): boolean =>
    !signal.aborted && store.getState().table?.view.status === 'playing';
  loadPacks().then(({ meaningOf }) => {
    if (!wanted()) return;
    const meaning = meaningOf(round.playthrough.deal.proverb);
    if (!meaning) return explain('This puzzle has no hint.');
    store.markHelped();
    announce(`Hint: ${meaning}`);
  }, reportNotLoaded);
}
