import { readWorkbook } from './workbook.ts';

addEventListener('message', ({ data }: MessageEvent<Uint8Array<ArrayBuffer>>) => {
  void readWorkbook(data).then((read) => postMessage(read));
});
