// Only a win needs the stars and their spring, so they are downloaded once play has begun.
import '@parlour/ui/styles/stars.css';

export { Stars } from '@parlour/ui';
