import { keepOffline } from '../platform/offline.ts';
import { notify } from './notify.ts';

export function watchForUpdates(): Promise<void> {
  return keepOffline((run) =>
    notify('A new version of Parlour is ready.', { label: 'Update', run }),
  );
}
