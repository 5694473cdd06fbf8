import { test } from 'vitest';
import { needLab } from '../lab/world.ts';
import { mainStory } from '../support/story.ts';

test('a VPN comes up, and a Spanish-speaking parent and an English-speaking child get the same notice', {
  timeout: 400_000,
}, async (context) => {
  needLab(context);
  await mainStory(undefined, 'es');
});
