const DIRECT = String.raw`(?:"\s*DIRECT\s*;?\s*"|'\s*DIRECT\s*;?\s*')`;
const STATEMENT_END = String.raw`(?=\s*(?:[;}]|$)|[ \t\r]*\n\s*\w)`;

/** Only comments that start a line. Further along, two slashes may be part of an address or a pattern. */
const COMMENTS = /^[ \t]*(?:\/\/.*|\/\*[\s\S]*?\*\/)/gm;
const DIRECT_CONSTANTS = new RegExp(String.raw`\b(?:var|let|const)\s+(\w+)\s*=\s*${DIRECT}${STATEMENT_END}`, 'gi');
const HARMLESS_RETURNS = new RegExp(String.raw`\breturn\s*\(?\s*(?:${DIRECT}|true|false)\s*\)?${STATEMENT_END}`, 'gi');
const OTHER_ANSWERS = /\b(?:return|eval|Function)\b|=>|\bFindProxyForURL\s*=(?!\s*function\b)/;

/**
 * Whether a proxy script (PAC) can answer nothing but "DIRECT", as VPN extensions leave it when switched off.
 * The script is never run, so one that is too clever to follow counts as choosing a proxy.
 */
export function onlyGoesDirect(script: string): boolean {
  const code = withConstantsFilledIn(script.replace(COMMENTS, ''));
  const rest = code.replace(HARMLESS_RETURNS, '');
  return rest !== code && !OTHER_ANSWERS.test(rest);
}

function withConstantsFilledIn(code: string): string {
  return [...code.matchAll(DIRECT_CONSTANTS)].reduce((text, [declaration, name]) => {
    const filled = text
      .replace(declaration, '')
      .replace(new RegExp(String.raw`\breturn\s+${name}\b`, 'g'), 'return "DIRECT"');
    // Any other use of the name might change its value.
    return new RegExp(String.raw`(?<!["'])\b${name}\b`).test(filled) ? text : filled;
  }, code);
}
