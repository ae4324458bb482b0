import type { HostPacks } from '@parlour/games/kit';
import { href } from '../../platform/address.ts';
import { notify, reportNotLoaded } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('lists');
const loadStore = (): Promise<typeof import('./store.ts')> => import('./store.ts');

/** The player's lists, for the puzzles. The database's code is downloaded when one is asked for. */
export const hostPacks: HostPacks = {
  find: (id) =>
    loadStore().then(
      ({ findList }) => findList(id),
      () => 'unavailable',
    ),
  watch(listener) {
    const watching = loadStore().then(({ useLists, watchLists }) => [
      useLists.subscribe((lists) => listener(lists ?? [])),
      watchLists(),
    ]);
    watching.catch(reportNotLoaded);
    return () =>
      void watching.then(
        (stops) => stops.forEach((stop) => stop()),
        () => undefined,
      );
  },
  reportProblem: (problem) => notify(problem === 'missing' ? t('missing') : t('unavailable')),
  createUrl: () => href('create/'),
};
