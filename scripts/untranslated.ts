import { Language } from '../src/messages/language.ts';
import { TRANSLATIONS } from '../src/messages/translations/all.ts';
import { englishToTranslate } from './english.ts';

const language = Language.safeParse(process.argv[2]).data;
const translated = language && language !== 'en' ? TRANSLATIONS[language] : {};
const missing = Object.entries(await englishToTranslate()).filter(([key]) => !(key in translated));
console.log(JSON.stringify(Object.fromEntries(missing), null, 2));
