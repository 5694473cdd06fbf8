import { randomUUID } from 'node:crypto';
import { policyText } from '../../messages/cli-policy.ts';
import { nameList } from '../../messages/format.ts';
import { plist } from '../service/xml.ts';
import type { Browser, Policies } from './browsers.ts';

export const SYSTEM_IDS = ['linux', 'macos', 'windows'] as const;
export type System = (typeof SYSTEM_IDS)[number];

export interface PolicyFile {
  text: string;
  toApply: string;
  toUndo: string;
}

export const FORMATS: Record<System, (browser: Browser, policies: Policies) => PolicyFile> = {
  linux: jsonFile,
  macos: configurationProfile,
  windows: registryFile,
};

function jsonFile({ engine, linuxFile }: Browser, policies: Policies): PolicyFile {
  return {
    text: `${JSON.stringify(engine === 'gecko' ? { policies } : policies, null, 2)}\n`,
    toApply: policyText.apply.linux({ file: linuxFile }),
    toUndo: policyText.undo.linux(),
  };
}

function configurationProfile({ name, engine, macDomain }: Browser, policies: Policies): PolicyFile {
  const title = policyText.profileTitle({ browser: name });
  const payload = (type: string, identifier: string) => ({
    PayloadType: type,
    PayloadIdentifier: identifier,
    PayloadUUID: randomUUID().toUpperCase(),
    PayloadVersion: 1,
    PayloadDisplayName: title,
  });
  const identifier = `porchlight.policy.${macDomain}`;
  // On macOS, Firefox ignores every policy without this one.
  const settings = engine === 'gecko' ? { EnterprisePoliciesEnabled: true, ...policies } : policies;
  return {
    text: plist({
      ...payload('Configuration', identifier),
      PayloadScope: 'User',
      PayloadContent: [{ ...payload(macDomain, `${identifier}.settings`), ...settings }],
    }),
    toApply: policyText.apply.macos(),
    toUndo: policyText.undo.macos({ title }),
  };
}

function registryFile({ registryKey }: Browser, policies: Policies): PolicyFile {
  const key = `HKEY_LOCAL_MACHINE\\SOFTWARE\\Policies\\${registryKey}`;
  const values = Object.entries(policies).map(([name, value]) => `"${name}"=${registryValue(value)}`);
  return {
    text: ['Windows Registry Editor Version 5.00', '', `[${key}]`, ...values, ''].join('\r\n'),
    toApply: policyText.apply.windows(),
    toUndo: policyText.undo.windows({ values: nameList(Object.keys(policies)), key }),
  };
}

function registryValue(value: Policies[string]): string {
  if (typeof value !== 'object') return `dword:${Number(value).toString(16).padStart(8, '0')}`;
  return `"${JSON.stringify(value).replace(/["\\]/g, '\\$&')}"`;
}
