import { classes } from './classes.ts';
import { devices } from './devices.ts';
import type { AnyKind } from './kind.ts';
import { tables } from './tables.ts';

/** Every kind of log, by its name in addresses and in the store. A name is in lower case. */
export const KINDS: Readonly<Record<string, AnyKind>> = {
  classes,
  devices,
  tables,
};
