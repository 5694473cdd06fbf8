import type { ComponentChildren, VNode } from 'preact';
import { digestText } from '../../messages/digest.ts';
import { dayWords, minutesWords, nameList, timeWords } from '../../messages/format.ts';
import { weekText as text } from '../../messages/week.ts';
import type { Sites, Summary } from '../../summary/schema.ts';
import { comparisonWords, prompts } from '../../wording/digest.ts';
import { Bars } from './bars.tsx';
import type { Href } from './place.ts';
import './week.css';

const FEW = 3;

interface Props {
  summary: Summary;
  href: Href;
}

/** The first few names, and how many more there are. */
export function fewSites(sites: string[]): string {
  const isLong = sites.length > FEW + 1;
  return nameList(isLong ? [...sites.slice(0, FEW), text.others({ count: sites.length - FEW })] : sites);
}

function Headline({ minutes, minutesADay, minutesADayBefore, days }: Summary): VNode {
  if (minutesADay)
    return (
      <div>
        <p class="figure">{digestText.aDay({ span: minutesWords(minutesADay) })}</p>
        {minutesADayBefore !== null && <p class="muted">{comparisonWords(minutesADay, minutesADayBefore)}</p>}
      </div>
    );
  if (minutes) return <p class="figure">{text.soFar({ span: minutesWords(minutes) })}</p>;
  const kept = days.filter((day) => day.kept);
  if (kept.length === 0) return <p>{text.notKept()}</p>;
  return <p>{kept.every(({ awaited }) => awaited) ? text.notArrived() : text.nothingYet()}</p>;
}

export function SiteList({ sites, href }: { sites: Sites; href: Href }): VNode {
  const most = sites[0]?.minutes ?? 1;
  return (
    <ol class="sites">
      {sites.map(({ site, minutes }) => (
        <li key={site}>
          <a href={href({ site, see: 'sites' })} style={{ '--share': `${(minutes / most) * 100}%` }}>
            <span>{site}</span>
            <span>{text.about({ span: minutesWords(minutes) })}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}

function Fact({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function vpnWords({ vpnMinutes, vpnUnmeasured }: Summary): string {
  if (!vpnMinutes) return vpnUnmeasured ? text.vpnUnmeasured() : text.vpnBriefly();
  return (vpnUnmeasured ? text.vpnForMore : text.vpnFor)({ span: minutesWords(vpnMinutes) });
}

function Facts({ summary, href }: Props): VNode {
  const { days, timeZone, lateNights, newSites } = summary;
  const [latest] = days
    .flatMap(({ date, from, lastAt }) => (lastAt === null ? [] : { date, lastAt, length: lastAt - from }))
    .sort((a, b) => b.length - a.length || b.lastAt - a.lastAt);
  const vpnDay = days.findLast(({ vpn }) => vpn);
  return (
    <dl class="facts">
      {latest && (
        <Fact name={text.latestNight()}>
          <a href={href({ day: latest.date, show: undefined, see: 'day' })}>
            {text.until({ day: dayWords(latest.date, 'weekday'), time: timeWords(latest.lastAt, timeZone) })}
          </a>
          {lateNights > 1 && <small>{text.lateNights({ count: lateNights })}</small>}
        </Fact>
      )}
      {newSites.length > 0 && <Fact name={text.new()}>{fewSites(newSites)}</Fact>}
      {vpnDay && (
        <Fact name={text.vpn()}>
          <a href={href({ day: vpnDay.date, show: 'vpn', see: 'day' })}>{vpnWords(summary)}</a>
        </Fact>
      )}
    </dl>
  );
}

function Awaited({ days, waitingScreenshots: count }: Summary): VNode | null {
  const first = days.find(({ awaited }) => awaited);
  if (!first) return null;
  return (
    <p class="aside">
      {text.awaited({ day: dayWords(first.date, 'weekday') })} {count > 0 && text.waiting({ count })}
    </p>
  );
}

/** How the week was: one number and one chart, then a few facts that each lead to their detail. */
export function Glance({ summary, href, chosen }: Props & { chosen?: string }): VNode {
  const { days, sites, newSites } = summary;
  return (
    <>
      <Headline {...summary} />
      <Bars days={days} chosen={chosen} href={href} />
      <Awaited {...summary} />
      {sites.length > 0 && (
        <div class="stack tight">
          <SiteList sites={sites.slice(0, FEW)} href={href} />
          <a href={href({ site: undefined, see: 'sites' })}>{text.whereTimeWent()}</a>
        </div>
      )}
      <Facts summary={summary} href={href} />
      {sites.length > 0 && (
        <div class="prompts">
          {prompts({ ...summary, newSites: newSites.length }).map((prompt) => (
            <p key={prompt}>{prompt}</p>
          ))}
        </div>
      )}
    </>
  );
}
