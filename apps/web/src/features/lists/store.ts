import { createCollection } from '../../storage/collection.ts';
import { LIST_FORMAT, listSchema } from './list.ts';

/** The player's lists. */
export const {
  useItems: useLists,
  watch: watchLists,
  find: findList,
  save: saveList,
  remove: deleteList,
} = createCollection('lists', listSchema, LIST_FORMAT);
