import type { ShutTheBoxTypes } from '@parlour/core/shut-the-box';
import type { Reviewer } from '../../kit/index.ts';
import { Board } from '../board.tsx';
import { Rolls } from '../puzzle/rolls.tsx';
import { PuzzleReview } from './puzzle-review.tsx';
import { Review } from './review.tsx';

/** Shows a finished game of Shut the Box: any position, and its luck and skill or its solution. */
export const reviewer: Reviewer<ShutTheBoxTypes> = {
  Position: ({ view }) => (
    <Board view={view} rolls={view.foresight && <Rolls view={view} ownSums={false} />} />
  ),
  Review: (props) =>
    props.playthrough.deal.foresight ? <PuzzleReview {...props} /> : <Review {...props} />,
};
