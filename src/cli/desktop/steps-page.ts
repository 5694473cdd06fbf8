import { installText } from '../../messages/install.ts';
import { locale } from '../../messages/language.ts';
import { storePage } from '../../protocol/identity.ts';
import { escapeXml } from '../service/xml.ts';

const STYLE = `:root { color-scheme: light dark; font: 110% / 1.5 system-ui, sans-serif }
body { max-width: 38rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
li { margin-block: 0.75rem } h2 { font-size: 1.1rem } code { display: block; font-weight: 600; user-select: all }`;

const paragraphs = (...texts: string[]): string => texts.map((text) => `<p>${escapeXml(text)}</p>`).join('');

function fromStores(): string[] {
  return (['Chrome', 'Edge'] as const).flatMap((browser) => {
    const page = storePage(browser);
    const link = (words: unknown[]): string => `<a href="${page}">${escapeXml(words.join(''))}</a>`;
    return page ? `<p>${browser}: ${installText.steps.store.rich({ link }).join('')}</p>` : [];
  });
}

function byHand(folder: string): string[] {
  const { steps, afterInstaller, familyLink } = installText;
  return [
    paragraphs(
      steps.developerMode({ page: afterInstaller.extensionsPage() }),
      steps.leaveOn(),
      steps.edgeOffer(),
      familyLink(),
    ),
    `<p>${steps.loadInstalled({ folder: `<code>${escapeXml(folder)}</code>` })}</p>`,
  ];
}

/** What the installer opens on a child's computer, where it doesn't know the hub's address. */
export function stepsPage(extensionFolder: string): string {
  const { afterInstaller, sharing } = installText;
  const adding = storePage('Chrome') ? [fromStores().join('')] : byHand(extensionFolder);
  return `<!doctype html>
<html lang="${locale()}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${afterInstaller.title()}</title><style>${STYLE}</style>
<h1>${afterInstaller.title()}</h1>${paragraphs(afterInstaller.intro())}
<ol>${[...adding, paragraphs(afterInstaller.pair())].map((step) => `<li>${step}</li>`).join('\n')}</ol>
<h2>${sharing.question()}</h2>${paragraphs(sharing.why(), sharing.how(), afterInstaller.firefox())}
</html>
`;
}
