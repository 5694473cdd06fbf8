import { catalogue } from './catalogue.ts';

export const timeText = catalogue('time', {
  moment: '{time} on {date}',
  onWeekday: '{day} {time}',
  underAMinute: 'under a minute',
  seconds: '{count, plural, one {# second} other {# seconds}}',
  minutes: '{count, plural, one {# minute} other {# minutes}}',
  hours: '{count, plural, one {# hour} other {# hours}}',
  days: '{count, plural, one {# day} other {# days}}',
  brief: { minutes: '{minutes} min', hours: '{hours} h', both: '{hours} h {minutes} min' },
  upTo: 'up to {span}',
  justNow: 'just now',
});
