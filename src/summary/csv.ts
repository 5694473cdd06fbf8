import { stringify } from 'csv-stringify/browser/esm/sync';
import { weekText } from '../messages/week.ts';
import type { Summary, SummaryDay } from './schema.ts';
import { timeBySite } from './sessions.ts';

export const SUMMARY_FILE = 'summary.csv';

function rowsOf({ date, devices, awaited }: SummaryDay): (string | number)[][] {
  const sessions = devices.flatMap((device) => device.sessions);
  const withVpn = timeBySite(sessions.filter(({ vpn }) => vpn).flatMap(({ sites }) => sites));
  const received = awaited ? weekText.csv.no() : weekText.csv.yes();
  const rows = timeBySite(sessions.flatMap(({ sites }) => sites)).map(({ site, minutes }) => [
    date,
    site,
    minutes,
    withVpn.find((each) => each.site === site)?.minutes ?? 0,
    received,
  ]);
  const none = awaited ? '' : 0;
  return rows.length > 0 ? rows : [[date, '', none, none, received]];
}

/** A row for each site on each day. The mark at the start tells a spreadsheet that it is UTF-8. */
export function summaryCsv({ days }: Pick<Summary, 'days'>): string {
  const { day, site, minutes, withVpn, received } = weekText.csv;
  return stringify(days.filter(({ kept }) => kept).flatMap(rowsOf), {
    header: true,
    columns: [day(), site(), minutes(), withVpn(), received()],
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
  });
}
