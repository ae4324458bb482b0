export {
  MAX_LINK_LENGTH,
  openLink,
  sealLink,
  type LinkError,
  type OpenedLink,
  type SealedLink,
} from './link.ts';
