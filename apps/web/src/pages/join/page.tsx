export { joinPage as page } from '../../features/rooms/player/join-page.tsx';
