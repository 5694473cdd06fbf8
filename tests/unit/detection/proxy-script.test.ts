import { expect, test } from 'vitest';
import { onlyGoesDirect } from '../../../src/detection/proxy-script.ts';

const script = (body, before = '') => `${before}\nfunction FindProxyForURL(url, host) {${body}}`;

test.each([
  script('return "DIRECT";'),
  script("return'DIRECT'"),
  script('\r\n  return ("DIRECT;")\r\n'),
  script('if (isPlainHostName(host)) return "DIRECT"\n else return "direct"'),
  script('\n  // return "PROXY proxy.test:80";\n  return "DIRECT";', '/* We return\n nothing else */'),
  script('return direct;', 'var direct = "DIRECT";'),
  script('if (home(host)) return "DIRECT"; return "DIRECT";', 'function home(h) { if (h) return true; return false; }'),
  'var FindProxyForURL = function () { return "DIRECT"; };',
])('this script only goes direct: %j', (text) => {
  expect(onlyGoesDirect(text)).toBe(true);
});

test.each([
  script('return "PROXY proxy.test:80; DIRECT";'),
  script('return "DIRECT; SOCKS5 proxy.test:1080";'),
  script('if (/^https?:\\/\\//.test(url)) return "HTTPS proxy.test"; return "DIRECT";'),
  script('if (host === "a") return "DIRECT"; return atob("UFJPWFkgYTox");'),
  script('return "DIRECT" && chosen;'),
  script('return "DIRECT"\n  .replace(/.*/, chosen);'),
  script('way = chosen; return way;', 'var way = "DIRECT";'),
  `${script('return "DIRECT";')} FindProxyForURL = () => chosen;`,
  `${script('return "DIRECT";')} eval(more);`,
  '',
])('this script may choose a proxy: %j', (text) => {
  expect(onlyGoesDirect(text)).toBe(false);
});
