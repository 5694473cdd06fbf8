/** The public lists in which the numbers were found. docs/help.md says which each one is. */
export type Source = 'rhino' | 'open' | 'atsuko' | 'asean' | 'countries' | 'survivors' | 'bot' | 'youth' | 'balkans';

export type Purpose = 'young' | 'anyone' | 'crisis' | 'harm' | 'lgbt' | 'online';

export interface Line {
  name: string;
  purpose: Purpose;
  call?: string;
  /** The number, and the word that starts a conversation. */
  text?: [number: string, word?: string];
  site?: string;
  sources: Source[];
}

export interface Country {
  emergency: string;
  lines: Line[];
}

const line = (purpose: Purpose, name: string, call: string, sources: Source[], site?: string): Line => ({
  purpose,
  name,
  call,
  sources,
  site,
});

/** By ISO 3166 code. The line that suits a child best comes first. */
export const COUNTRIES: Record<string, Country> = {
  AL: { emergency: '112', lines: [line('young', 'ALO 116', '116 111', ['rhino', 'balkans'], 'alo116.al')] },
  AR: {
    emergency: '911',
    lines: [
      line('young', 'Línea 102', '102', ['countries', 'survivors']),
      line('crisis', 'Centro de Asistencia al Suicida', '0800 345 1435', ['rhino'], 'asistenciaalsuicida.org.ar'),
    ],
  },
  AT: {
    emergency: '112',
    lines: [
      line('young', 'Rat auf Draht', '147', ['rhino', 'bot'], 'rataufdraht.at'),
      line('anyone', 'Telefonseelsorge', '142', ['rhino', 'bot'], 'telefonseelsorge.at'),
    ],
  },
  AU: {
    emergency: '000',
    lines: [
      line('young', 'Kids Helpline', '1800 55 1800', ['rhino', 'bot'], 'kidshelpline.com.au'),
      { ...line('crisis', 'Lifeline', '13 11 14', ['rhino', 'countries'], 'lifeline.org.au'), text: ['0477 13 11 14'] },
      line('harm', '1800RESPECT', '1800 737 732', ['survivors'], '1800respect.org.au'),
    ],
  },
  BA: {
    emergency: '122',
    lines: [line('young', 'Plavi telefon', '080 05 03 05', ['rhino', 'balkans'], 'plavitelefon.ba')],
  },
  BD: {
    emergency: '999',
    lines: [
      line('young', 'Child Helpline', '1098', ['countries']),
      line('anyone', 'Kaan Pete Roi', '09612 119911', ['rhino', 'open'], 'kaanpeteroi.org'),
    ],
  },
  BE: {
    emergency: '112',
    lines: [
      line('young', 'Awel (Nederlands)', '102', ['rhino', 'countries'], 'awel.be'),
      line('young', 'Écoute-Enfants (français)', '103', ['rhino'], '103ecoute.be'),
      line('crisis', 'Zelfmoordlijn (Nederlands)', '1813', ['rhino', 'countries'], 'zelfmoord1813.be'),
      line(
        'crisis',
        'Centre de Prévention du Suicide (français)',
        '0800 32 123',
        ['rhino', 'countries'],
        'preventionsuicide.be',
      ),
    ],
  },
  BG: {
    emergency: '112',
    lines: [line('young', 'Национална телефонна линия за деца', '116 111', ['countries'], '116111.bg')],
  },
  BR: {
    emergency: '190',
    lines: [
      line('anyone', 'CVV', '188', ['rhino', 'open'], 'cvv.org.br'),
      line('harm', 'Disque 100', '100', ['countries', 'survivors']),
    ],
  },
  CA: {
    emergency: '911',
    lines: [
      {
        ...line('young', 'Kids Help Phone', '1-800-668-6868', ['countries', 'survivors'], 'kidshelpphone.ca'),
        text: ['686868', 'CONNECT'],
      },
      { ...line('crisis', '9-8-8 Suicide Crisis Helpline', '988', ['open'], '988.ca'), text: ['988'] },
    ],
  },
  CH: {
    emergency: '112',
    lines: [
      line('young', 'Pro Juventute', '147', ['countries', 'survivors'], '147.ch'),
      line('anyone', 'Die Dargebotene Hand', '143', ['countries', 'bot'], '143.ch'),
    ],
  },
  CL: {
    emergency: '133',
    lines: [
      line('young', 'Fono Niñez', '147', ['survivors']),
      line('anyone', 'Salud Responde', '600 360 7777', ['countries', 'survivors']),
    ],
  },
  CN: {
    emergency: '110',
    lines: [line('crisis', '北京心理危机研究与干预中心', '010-8295-1332', ['bot', 'open'], 'crisis.org.cn')],
  },
  CO: {
    emergency: '123',
    lines: [
      line('young', 'Línea 141', '141', ['countries', 'survivors']),
      line('anyone', 'Línea 106', '106', ['countries', 'bot']),
    ],
  },
  CR: { emergency: '911', lines: [line('young', 'Línea 1147', '1147', ['countries'])] },
  CY: { emergency: '112', lines: [line('young', 'Children’s Helpline', '116 111', ['countries'])] },
  CZ: { emergency: '112', lines: [line('young', 'Linka bezpečí', '116 111', ['countries', 'bot'], 'linkabezpeci.cz')] },
  DE: {
    emergency: '112',
    lines: [
      line('young', 'Nummer gegen Kummer', '116 111', ['countries', 'survivors'], 'nummergegenkummer.de'),
      line('anyone', 'TelefonSeelsorge', '0800 111 0 111', ['open', 'bot'], 'telefonseelsorge.de'),
    ],
  },
  DK: {
    emergency: '112',
    lines: [
      line('young', 'BørneTelefonen', '116 111', ['countries', 'survivors'], 'bornetelefonen.dk'),
      line('crisis', 'Livslinien', '70 201 201', ['countries', 'bot'], 'livslinien.dk'),
    ],
  },
  EE: { emergency: '112', lines: [line('young', 'Lasteabi', '116 111', ['countries'], 'lasteabi.ee')] },
  EG: { emergency: '122', lines: [line('young', 'Child Helpline', '16000', ['countries'])] },
  ES: {
    emergency: '112',
    lines: [
      line('young', 'Fundación ANAR', '900 20 20 10', ['countries', 'survivors'], 'anar.org'),
      line('anyone', 'Teléfono de la Esperanza', '717 003 717', ['countries', 'bot'], 'telefonodelaesperanza.org'),
    ],
  },
  FI: {
    emergency: '112',
    lines: [
      line('young', 'MLL Lasten ja nuorten puhelin', '116 111', ['countries'], 'nuortennetti.fi'),
      line('crisis', 'MIELI Kriisipuhelin', '09 2525 0111', ['countries', 'survivors'], 'mieli.fi'),
    ],
  },
  FR: {
    emergency: '112',
    lines: [
      line('harm', 'Allô Enfance en Danger', '119', ['survivors'], 'allo119.gouv.fr'),
      line('young', 'Fil Santé Jeunes', '0 800 235 236', ['countries', 'bot'], 'filsantejeunes.com'),
      line('crisis', 'Numéro national de prévention du suicide', '3114', ['countries', 'open'], '3114.fr'),
    ],
  },
  GB: {
    emergency: '999',
    lines: [
      line('young', 'Childline', '0800 1111', ['countries', 'survivors'], 'childline.org.uk'),
      {
        purpose: 'anyone',
        name: 'Shout',
        text: ['85258', 'SHOUT'],
        site: 'giveusashout.org',
        sources: ['countries', 'open'],
      },
      line('anyone', 'Samaritans', '116 123', ['open', 'bot'], 'samaritans.org'),
      { purpose: 'online', name: 'CEOP', site: 'ceop.police.uk', sources: [] },
    ],
  },
  GR: {
    emergency: '112',
    lines: [
      line('young', 'Το Χαμόγελο του Παιδιού', '1056', ['countries', 'bot'], 'hamogelo.gr'),
      line('crisis', 'Γραμμή Παρέμβασης για την Αυτοκτονία', '1018', ['bot'], 'suicide-help.gr'),
    ],
  },
  HK: {
    emergency: '999',
    lines: [
      line('anyone', 'The Samaritans', '2896 0000', ['bot'], 'samaritans.org.hk'),
      line('crisis', 'Suicide Prevention Services', '2382 0000', ['countries'], 'sps.org.hk'),
    ],
  },
  HR: {
    emergency: '112',
    lines: [line('young', 'Hrabri telefon', '116 111', ['countries', 'balkans'], 'hrabritelefon.hr')],
  },
  HU: {
    emergency: '112',
    lines: [
      line('young', 'Kék Vonal', '116 111', ['countries', 'bot'], 'kek-vonal.hu'),
      line('anyone', 'Lelki Elsősegély', '116 123', ['countries', 'bot']),
    ],
  },
  ID: { emergency: '112', lines: [line('harm', 'Kementerian PPPA', '129', ['asean', 'countries'])] },
  IE: {
    emergency: '112',
    lines: [
      line('young', 'Childline', '1800 66 66 66', ['countries', 'survivors'], 'childline.ie'),
      line('anyone', 'Samaritans', '116 123', ['countries', 'bot'], 'samaritans.org'),
      line('crisis', 'Pieta', '1800 247 247', ['survivors'], 'pieta.ie'),
    ],
  },
  IL: { emergency: '100', lines: [line('anyone', 'ERAN', '1201', ['countries', 'bot'], 'eran.org.il')] },
  IN: {
    emergency: '112',
    lines: [
      line('young', 'Child Helpline', '1098', ['countries', 'survivors']),
      line('anyone', 'Tele MANAS', '14416', ['open'], 'telemanas.mohfw.gov.in'),
    ],
  },
  IS: {
    emergency: '112',
    lines: [line('anyone', 'Hjálparsími Rauða krossins', '1717', ['countries', 'bot'], '1717.is')],
  },
  IT: {
    emergency: '112',
    lines: [
      line('young', 'Telefono Azzurro', '19696', ['countries', 'survivors'], 'azzurro.it'),
      line('anyone', 'Telefono Amico', '02 2327 2327', ['countries', 'survivors'], 'telefonoamico.it'),
    ],
  },
  JO: { emergency: '911', lines: [line('young', '110 for Families and Children', '110', ['countries', 'bot'])] },
  JP: {
    emergency: '110',
    lines: [
      line('young', 'チャイルドライン', '0120-99-7777', ['countries', 'survivors'], 'childline.or.jp'),
      line('anyone', 'よりそいホットライン', '0120-279-338', ['open', 'survivors']),
    ],
  },
  KE: {
    emergency: '999',
    lines: [line('young', 'Childline Kenya', '116', ['countries', 'survivors'], 'childlinekenya.co.ke')],
  },
  KR: { emergency: '112', lines: [line('crisis', '자살예방 상담전화', '109', ['open'])] },
  LB: {
    emergency: '112',
    lines: [line('crisis', 'Embrace Lifeline', '1564', ['countries', 'bot'], 'embracelebanon.org')],
  },
  LK: { emergency: '119', lines: [line('young', 'Childline Sri Lanka', '1929', ['countries'])] },
  LT: { emergency: '112', lines: [line('young', 'Vaikų linija', '116 111', ['countries', 'bot'], 'vaikulinija.lt')] },
  LU: {
    emergency: '112',
    lines: [
      line('young', 'Kanner-Jugendtelefon', '116 111', ['countries'], 'kjt.lu'),
      line('anyone', 'SOS Détresse', '45 45 45', ['countries', 'bot'], '454545.lu'),
    ],
  },
  LV: {
    emergency: '112',
    lines: [line('young', 'Uzticības tālrunis', '116 111', ['countries'], 'uzticibastalrunis.lv')],
  },
  MT: {
    emergency: '112',
    lines: [
      line('anyone', 'Supportline', '179', ['countries', 'bot']),
      { purpose: 'young', name: 'Kellimni', site: 'kellimni.com', sources: [] },
    ],
  },
  MX: {
    emergency: '911',
    lines: [
      line('crisis', 'Línea de la Vida', '800 911 2000', ['countries']),
      line('anyone', 'SAPTEL', '55 5259 8121', ['open', 'bot'], 'saptel.org.mx'),
    ],
  },
  MY: {
    emergency: '999',
    lines: [
      line('harm', 'Talian Kasih', '15999', ['asean', 'countries']),
      line('anyone', 'Befrienders', '03-7627 2929', ['countries'], 'befrienders.org.my'),
    ],
  },
  NL: {
    emergency: '112',
    lines: [
      line('young', 'De Kindertelefoon', '0800 0432', ['countries', 'survivors'], 'kindertelefoon.nl'),
      line('crisis', '113 Zelfmoordpreventie', '113', ['survivors', 'bot'], '113.nl'),
      line('harm', 'Veilig Thuis', '0800 2000', ['survivors'], 'veiligthuis.nl'),
    ],
  },
  NO: {
    emergency: '112',
    lines: [
      line('young', 'Alarmtelefonen for barn og unge', '116 111', ['countries', 'survivors'], '116111.no'),
      line('anyone', 'Mental Helse', '116 123', ['countries', 'bot'], 'mentalhelse.no'),
    ],
  },
  NP: { emergency: '100', lines: [line('young', 'Child Helpline', '1098', ['countries'])] },
  NZ: {
    emergency: '111',
    lines: [
      line('young', 'What’s Up', '0800 942 8787', ['countries', 'youth'], 'whatsup.co.nz'),
      { ...line('young', 'Youthline', '0800 376 633', ['countries', 'bot'], 'youthline.co.nz'), text: ['234'] },
      { ...line('anyone', 'Need to talk?', '1737', ['bot'], '1737.org.nz'), text: ['1737'] },
    ],
  },
  PE: { emergency: '105', lines: [line('harm', 'Línea 100', '100', ['countries', 'survivors'])] },
  PH: {
    emergency: '911',
    lines: [
      line('young', 'Bantay Bata', '163', ['asean', 'countries']),
      line('crisis', 'NCMH Crisis Hotline', '1553', ['open']),
    ],
  },
  PL: {
    emergency: '112',
    lines: [
      line('young', 'Telefon Zaufania dla Dzieci i Młodzieży', '116 111', ['countries', 'survivors'], '116111.pl'),
    ],
  },
  PT: {
    emergency: '112',
    lines: [
      line('young', 'SOS Criança', '116 111', ['countries', 'survivors']),
      line('anyone', 'SOS Voz Amiga', '213 544 545', ['countries', 'bot'], 'sosvozamiga.org'),
    ],
  },
  RO: {
    emergency: '112',
    lines: [line('young', 'Telefonul Copilului', '116 111', ['countries'], 'telefonulcopilului.ro')],
  },
  RS: {
    emergency: '192',
    lines: [
      line('young', 'NADEL', '116 111', ['countries', 'balkans']),
      line('anyone', 'Centar Srce', '0800 300 303', ['countries', 'bot'], 'centarsrce.org'),
    ],
  },
  RU: {
    emergency: '112',
    lines: [line('young', 'Детский телефон доверия', '8 800 2000 122', ['open'], 'telefon-doveria.ru')],
  },
  SA: { emergency: '911', lines: [line('young', 'Child Helpline', '116111', ['countries'])] },
  SE: {
    emergency: '112',
    lines: [
      line('young', 'Bris', '116 111', ['countries', 'bot'], 'bris.se'),
      line('crisis', 'Mind Självmordslinjen', '90101', ['countries', 'survivors'], 'mind.se'),
    ],
  },
  SG: {
    emergency: '999',
    lines: [
      line('young', 'Tinkle Friend', '1800 274 4788', ['countries', 'survivors'], 'tinklefriend.sg'),
      line('crisis', 'Samaritans of Singapore', '1767', ['countries', 'survivors'], 'sos.org.sg'),
    ],
  },
  SI: {
    emergency: '112',
    lines: [
      line('young', 'TOM telefon', '116 111', ['countries', 'bot'], 'e-tom.si'),
      line('anyone', 'Samarijan', '116 123', ['countries', 'bot'], 'telefon-samarijan.si'),
    ],
  },
  SK: {
    emergency: '112',
    lines: [
      line('young', 'Linka detskej istoty', '116 111', ['countries'], 'ldi.sk'),
      { purpose: 'young', name: 'IPčko', site: 'ipcko.sk', sources: [] },
    ],
  },
  TH: {
    emergency: '191',
    lines: [line('young', 'Childline Thailand', '1387', ['asean', 'countries'], 'childlinethailand.org')],
  },
  TR: { emergency: '112', lines: [line('harm', 'ALO 183', '183', ['countries', 'survivors'])] },
  TW: {
    emergency: '110',
    lines: [line('harm', '保護專線', '113', ['countries']), line('crisis', '安心專線', '1925', ['countries', 'bot'])],
  },
  UG: { emergency: '999', lines: [line('young', 'Child Helpline', '116', ['countries'])] },
  US: {
    emergency: '911',
    lines: [
      {
        ...line('crisis', '988 Suicide & Crisis Lifeline', '988', ['open', 'atsuko'], '988lifeline.org'),
        text: ['988'],
      },
      line('harm', 'Childhelp', '1-800-422-4453', ['countries', 'atsuko'], 'childhelphotline.org'),
      {
        purpose: 'anyone',
        name: 'Crisis Text Line',
        text: ['741741', 'HOME'],
        site: 'crisistextline.org',
        sources: ['open', 'atsuko'],
      },
      line('young', 'Boys Town Hotline', '1-800-448-3000', ['youth'], 'yourlifeyourvoice.org'),
      {
        ...line('lgbt', 'The Trevor Project', '1-866-488-7386', ['atsuko', 'bot'], 'thetrevorproject.org'),
        text: ['678678', 'START'],
      },
    ],
  },
  UY: {
    emergency: '911',
    lines: [
      line('harm', 'Línea Azul', '0800 5050', ['countries']),
      line('crisis', 'Línea de Prevención del Suicidio', '0800 0767', ['countries']),
    ],
  },
  VN: { emergency: '113', lines: [line('young', 'Tổng đài 111', '111', ['asean', 'countries'], 'tongdai111.vn')] },
  ZA: {
    emergency: '10111',
    lines: [
      line('young', 'Childline South Africa', '116', ['countries', 'survivors'], 'childlinesa.org.za'),
      line('crisis', 'SADAG', '0800 567 567', ['countries', 'bot'], 'sadag.org'),
    ],
  },
  ZM: { emergency: '999', lines: [line('young', 'Childline Zambia', '116', ['countries'])] },
  ZW: { emergency: '999', lines: [line('young', 'Childline Zimbabwe', '116', ['countries'], 'childline.org.zw')] },
};
