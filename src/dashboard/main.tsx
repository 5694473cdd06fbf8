import './dashboard.css';
import { LocationProvider } from 'preact-iso';
import { showPage } from '../ui/language.tsx';
import { Dashboard } from './dashboard.tsx';
import { firstLanguage } from './language.tsx';

/** Downloads are the browser's to follow. */
const PAGES = /^(\?|\/(?!api\/|downloads\/))/;

void showPage(
  () => (
    <LocationProvider scope={PAGES}>
      <Dashboard />
    </LocationProvider>
  ),
  firstLanguage(),
);
