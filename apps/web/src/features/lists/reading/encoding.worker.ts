import { detectEncoding } from './encoding.ts';

addEventListener('message', ({ data }: MessageEvent<Uint8Array>) => {
  postMessage(detectEncoding(data));
});
