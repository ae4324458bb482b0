import { startErrands } from './errands.ts';

/** Every page of a device that has played in a room runs this. */
export function start(): void {
  void startErrands();
}
