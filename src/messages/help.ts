import { catalogue } from './catalogue.ts';

export const helpText = catalogue('help', {
  title: 'Someone to talk to',
  welcome:
    'No problem is too small or too big, and you don’t need the right words. You can start with “I need to talk”.',
  country: 'Where you are',
  elsewhere: 'Somewhere else',
  danger: 'In danger right now? Call <number>{emergency}</number>.',
  dangerElsewhere: 'In danger right now? Call your emergency number, or go to an adult you trust.',
  purpose: {
    young: 'For children and young people, about anything at all.',
    anyone: 'For anyone who feels sad, scared or alone.',
    crisis: 'If you feel you can’t go on, or think about hurting yourself.',
    harm: 'If someone is hurting you, or you don’t feel safe at home.',
    lgbt: 'For young people who are LGBTQ+, or are wondering.',
    online: 'If someone online asks for pictures, or makes you uneasy.',
  },
  call: 'Call {number}',
  text: 'Text {number}',
  textWord: 'Text {word} to {number}',
  website: 'Website',
  websiteOf: 'Website of {name}',
  noAnswer: 'Some lines close at night. If nobody answers, try another, or tell a teacher or a doctor.',
  more: 'Find a line in any country at <children>Child Helpline International</children> or <anyone>Find A Helpline</anyone>.',
  privacy: {
    title: 'Who can see that you were here?',
    thisPage: 'Porchlight never records this page or the sites that it links to, and no parent can change that.',
    recognised:
      'It also skips other helplines and searches for help when it recognises them. To a parent, that looks like time away from the computer.',
    searches:
      'It can’t recognise them all. Other searches, and chats with well-known AI assistants, are blurred and have no title, but the site’s name shows. A page that it misses is recorded like any other.',
    takeBack:
      'You can take back any screenshot from the journal, and the latest from the popup. It goes from this device at once, and from your parent’s hub when that is next reached. The record says only that one was taken back, and you see whether anyone had looked. Saved copies and backups can’t be reached. An older hub keeps its copy until a parent updates it.',
    history:
      'Your browser’s own history still shows what you visit, and a phone may list your calls. A private window keeps no history, and Porchlight never sees one.',
  },
});
