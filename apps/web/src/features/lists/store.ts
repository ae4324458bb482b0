import { createCollection } from '../../storage/collection.ts';
import { LIST_FORMAT, listSchema } from './list.ts';
import { markVersions } from './versions.ts';

/** The player's lists. This is apart from list.ts so that playing a shared list needs no database code. */
export const {
  useItems: useLists,
  watch: watchLists,
  find: findList,
  save: saveList,
  remove: deleteList,
} = createCollection('lists', listSchema, LIST_FORMAT, markVersions);
