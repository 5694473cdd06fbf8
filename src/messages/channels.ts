import { catalogue } from './catalogue.ts';

/** The ways in which a parent is alerted. */
export const channelText = catalogue('channel', {
  heading: 'Your alerts',
  about:
    'You get the same words as your child, at most one VPN alert an hour for each device, and a digest on Sunday evening. An alert never holds a screenshot, a site or a note’s words.',
  kind: { ntfy: 'ntfy', email: 'E-mail' },
  failing: '{why} The hub keeps trying, with {count, plural, one {# alert} other {# alerts}} waiting.',
  lastSent: 'Last sent {when}.',
  nothingSent: 'Nothing has been sent yet.',
  test: 'Send a test',
  testSent: 'Sent. It should arrive in a moment.',
  remove: 'Remove',
  evening: 'One summary at {hour} in place of each VPN alert',
  add: 'Add another way to reach you',
  addAbout: 'These come from the hub, so they wait while it is asleep.',
  addNtfy: 'On your phone, with ntfy',
  addEmail: 'By e-mail',

  subscribe: 'Install the ntfy app on your phone, and subscribe to this topic there.',
  server: 'Server',
  serverHint: 'Whoever runs it can read your alerts. You can use your own.',
  topic: 'Topic',
  topicHint: 'Anyone who knows it can read your alerts, so keep it random.',
  token: 'Access token',
  tokenHint: 'Only if your server needs one.',
  to: 'Send to',
  host: 'Mail server',
  hostHint: 'Your provider’s SMTP server, such as smtp.example.org.',
  port: 'Port',
  user: 'User name',
  password: 'Mail password',
  passwordHint: 'Many providers need an app password for this.',
  from: 'Send from',
  fromHint: 'Only if it differs from the user name.',

  away: {
    heading: 'Alerts when away from home',
    recommended: 'Recommended',
    why: 'At school, behind a VPN, or while this hub sleeps, a child’s computer can’t reach it. With this on, the computer alerts your phone itself, and keeps this dashboard up to date through a sealed mailbox. Screenshots wait until it is home.',
    learns:
      'Whoever runs the server learns internet addresses, times, and the words of each alert, which have the child’s name and the device’s. It never gets a screenshot or a site. Each child is asked first.',
    server: 'ntfy server',
    serverHint: 'ntfy.sh is free and needs no account. You can use a server of your own that is open to the internet.',
    turnOn: 'Turn it on',
    isOn: 'On, through {server}.',
    turnOff: 'Turn it off',
    turnOffQuestion: 'Turn off alerts when away from home?',
    turnOffDoes:
      'Each device stops using the server when it next hears from the hub. Alerts then wait until it is home.',
    noChildren: 'When you add a child, their topic appears here.',
    getTopic: 'Get a topic for {name}',
    subscribe:
      'Install the ntfy app on your phone. On Android, scan the code or open the link. On an iPhone, copy the topic and add it in the app.',
    ownServer: 'In the app, choose “Use another server” and give {server}.',
    qr: 'A QR code of the link to {name}’s topic',
    open: 'Open in the ntfy app',
    copy: 'Copy the topic',
    device: {
      on: '{device} alerts you from anywhere.',
      asked: '{device} is waiting for {name}’s yes.',
      off: '{device} doesn’t use it, so its alerts wait for the hub.',
      older: '{device} has an older extension, which can’t use it. Its alerts wait for the hub.',
    },
    askAgain: 'Ask again',
    exposed: 'A device that is no longer paired knew this topic, and could still read it or send to it.',
    replace: 'Replace the topic',
    twice: 'You also have an ntfy topic for all your children, below. Remove it, or you will get each alert on both.',
    trouble: {
      limit: 'The server’s limit on messages is used up for now. Nothing is lost: the hub keeps trying.',
      blocked: 'The hub can’t reach the server. Check its address and the hub’s connection. The hub keeps trying.',
      portal: 'What answers at that address isn’t an ntfy server that is open to the hub. Check the address.',
    },
  },

  noSuchChannel: 'You have no such alert channel. Reload the page.',
  ntfySilent: 'The ntfy server didn’t answer. Check its address and the hub’s connection.',
  ntfyRefused:
    'The ntfy server answered {status}. {status, select, 401 {Check the access token.} 403 {Check that the token may publish to this topic.} 429 {Its limit on messages is used up for now.} other {Check its address.}}',
  notNtfy: 'What answers at that address isn’t an ntfy server. Give the server’s address, without the topic.',
  mail: {
    EAUTH: 'The mail server refused the user name or password. Many providers need an app password.',
    ETLS: 'The mail server offers no encryption, so the password wasn’t sent. Try port 465 or 587.',
    EENVELOPE: 'The mail server refused the sender or the recipient. Check both addresses.',
    EMESSAGE: 'The mail server refused the message. Check the account’s sending limits.',
    silent: 'The mail server didn’t answer, or its certificate isn’t valid. Check its name and port.',
  },
});
