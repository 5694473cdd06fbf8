import { childsLanguage } from '../device/language.ts';
import { showPage } from '../ui/language.tsx';
import { Popup } from './popup.tsx';
import './popup.css';

childsLanguage().then((first) => showPage(() => <Popup />, first));
