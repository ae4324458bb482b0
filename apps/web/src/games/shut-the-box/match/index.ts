export { MatchScreen } from './match-screen.tsx';
export { MatchSetup } from './match-setup.tsx';
