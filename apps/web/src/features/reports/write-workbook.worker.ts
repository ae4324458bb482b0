import { writeWorkbook, type Worksheet } from './write-workbook.ts';

addEventListener('message', ({ data }: MessageEvent<readonly Worksheet[]>) => {
  // The page hears of an error that is reported, but not of a promise that is rejected.
  writeWorkbook(data).then((file) => postMessage(file), reportError);
});
