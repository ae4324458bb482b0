export {
  challengeLink,
  challengeName,
  MAX_CHALLENGE_NAME,
  openChallengeLink,
  type Attempt,
  type Challenge,
} from './challenge.ts';
export {
  MAX_LINK_LENGTH,
  openLink,
  sealLink,
  type LinkError,
  type OpenedLink,
  type SealedLink,
} from './link.ts';
export {
  packLink,
  unpackLink,
  type Compression,
  type LinkFailure,
  type Unpacked,
} from './packing.ts';
