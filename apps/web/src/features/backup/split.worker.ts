import { splitBackup } from './split.ts';

addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
  postMessage(splitBackup(data));
});
