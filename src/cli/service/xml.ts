export const escapeXml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

type PlistValue = string | number | boolean | PlistValue[] | { [key: string]: PlistValue };

export function plist(root: PlistValue): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
${linesOf(root).join('\n')}
</plist>
`;
}

function linesOf(value: PlistValue): string[] {
  if (typeof value === 'string') return [`<string>${escapeXml(value)}</string>`];
  if (typeof value === 'number') return [`<integer>${value}</integer>`];
  if (typeof value === 'boolean') return [`<${value}/>`];
  if (Array.isArray(value)) return nested('array', value.flatMap(linesOf));
  const entries = Object.entries(value).flatMap(([key, entry]) => [`<key>${escapeXml(key)}</key>`, ...linesOf(entry)]);
  return nested('dict', entries);
}

const nested = (tag: string, lines: string[]): string[] => [
  `<${tag}>`,
  ...lines.map((line) => `  ${line}`),
  `</${tag}>`,
];
