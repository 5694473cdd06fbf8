import { Install } from '../protocol/parents.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { get } from './api.ts';

export const useInstall = (): Install | undefined => useLoaded(() => get(Install, 'session'), []).value;
