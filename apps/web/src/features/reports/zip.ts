import { zipSync, type Zippable } from 'fflate';

/**
 * vite.config.ts puts this in place of write-excel-file's own, which zips a large sheet in a worker
 * made from a blob. The pages' content security policy forbids that.
 */
export default async function zipToArrayBuffer(files: Zippable): Promise<ArrayBufferLike> {
  return zipSync(files).buffer;
}
