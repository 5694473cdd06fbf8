import './dashboard.css';
import { render } from 'preact';
import { LocationProvider } from 'preact-iso';
import { Dashboard } from './dashboard.tsx';

/** Downloads are the browser's to follow. */
const PAGES = /^(\?|\/(?!api\/|downloads\/))/;

render(
  <LocationProvider scope={PAGES}>
    <Dashboard />
  </LocationProvider>,
  document.body,
);
