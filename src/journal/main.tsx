import '../ui/parts.css';
import { render } from 'preact';
import { LocationProvider } from 'preact-iso';
import { Journal } from './journal.tsx';

render(
  <LocationProvider scope={`${location.pathname}?`}>
    <Journal />
  </LocationProvider>,
  document.body,
);
