export { SavedPage } from './saved-page.tsx';
