import { browser } from '../device/browser.ts';
import { LANES } from '../device/outbox.ts';
import { deviceText } from '../messages/device.ts';
import { Command } from '../protocol/commands.ts';
import { parse } from '../protocol/parse.ts';
import { messageOf, Problem, problemReply } from '../protocol/problem.ts';
import { act } from './child.ts';
import { companion } from './companion.ts';
import { chooseLanguage, learnLanguage } from './language.ts';
import { logFailure } from './log.ts';
import { withSpace } from './space.ts';
import { connectionFacts } from './sync/diagnosis.ts';
import { moveHub } from './sync/direct.ts';
import { accept, checkOffer, connect, counterOffer, decline } from './sync/pairing.ts';
import { sync } from './sync/sync.ts';
import { checkBrowserSettings } from './tick.ts';
import { checkVpn } from './vpn-check.ts';

async function checkNow(): Promise<void> {
  await companion.refresh();
  await checkVpn('change');
  await checkBrowserSettings();
  await sync(LANES.urgent);
}

function perform(command: Command): Promise<unknown> {
  switch (command.type) {
    case 'connect':
      return connect(command.address, command.code);
    case 'check_offer':
      return checkOffer();
    case 'agree':
      return accept();
    case 'counter_offer':
      return counterOffer(command.proposal);
    case 'decline':
      return decline();
    case 'act':
      return act(command.action);
    case 'check_now':
      return checkNow();
    case 'diagnose':
      return connectionFacts();
    case 'choose_language':
      return chooseLanguage(command.language);
    case 'move_hub':
      return moveHub(command.address);
  }
}

/** Only the extension's own pages are obeyed. Whatever runs inside a web page has that page's address. */
export async function answerCommand(message: unknown, sender: browser.Runtime.MessageSender): Promise<unknown> {
  try {
    await learnLanguage();
    if (!sender.url?.startsWith(browser.runtime.getURL(''))) throw new Problem('forbidden', deviceText.notOwnPage());
    return (await withSpace(() => perform(parse(Command, message)))) ?? {};
  } catch (error) {
    if (error instanceof Problem) return problemReply(error);
    await logFailure('command', error);
    return problemReply(new Problem('internal', deviceText.failed({ cause: messageOf(error) })));
  }
}
