export { WatchButton } from './watch-button.tsx';
export { WatchesPage } from './watches-page.tsx';
