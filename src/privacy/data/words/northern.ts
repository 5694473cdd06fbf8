import type { Vocabulary } from './vocabulary.ts';

export const GERMAN: Vocabulary = {
  services: `*seelsorge*, (hilfe|sorgen|kinder|jugend|eltern|krisen|frauen|opfer)(telefon|notruf)*, krisen(chat|dienst|hilfe|intervention)*,
    nummer gegen kummer, rat auf draht, dargebotene hand, frauenh(aus|äuser)*, opfer(hilfe|beratung), jugendamt, kinderschutz*,
    (jugend|sucht|online|psychologische |psychosoziale )beratung*, beratungsstelle*, notfallnummer* für kinder`,
  troubles: `suizid*, selbst(mord|verletz)*, (will|möchte) (sterben|nicht mehr leben|tot sein), mich (umbringen|ritzen), ritze mich,
    (schlägt|schlagen|mobben|missbraucht) mich, werde (gemobbt|geschlagen), ich habe? angst, hasse mein leben, *mobbing,
    (bin|fühle mich) (so |sehr )?(traurig|einsam|allein|schwanger|schwul|lesbisch), häusliche* gewalt, sexuelle* (gewalt|missbrauch|belästigung),
    gewalt gegen, vergewaltig*, essstörung*, magersucht, panikattacke*, (psychische|seelische)* (gesundheit|krise*)`,
  subjects: 'depressionen, *missbrauch, gewalt, ängste, kummer, einsamkeit, trauer, schwangerschaft, brauche hilfe$',
  hints: 'notruf, krisen?',
  offers: 'hilfe*, *beratung, unterstützung, prävention, betroffene*',
  callers: 'kinder, jugendliche, frauen, mädchen, anonym*, vertraulich*',
  exits: 'not ?ausgang, notausstieg, schnell(ausstieg|er ausstieg), seite (schnell |sofort )?verlassen',
  searches: 'suche*, suchergebnis*, suchbegriff*',
};

export const DUTCH: Vocabulary = {
  services: '(hulp|luister|crisis|support)lijn*, kindertelefoon, veilig thuis, slachtofferhulp, tele onthaal',
  troubles: `zelf(moord|doding|beschadiging)*, *mishandeling, wil (dood|niet meer leven), (slaat|slaan) (me|mij), word gepest, ik ben bang,
    voel me (zo )?(alleen|eenzaam|somber), huiselijk geweld, seksueel (geweld|misbruik), eetstoornis*, mentale gezondheid`,
  subjects: 'misbruik, geweld, pesten, eenzaam*, zwanger*, psychische, hulp nodig$',
  hints: 'meldpunt',
  offers: 'hulp, steun, advies, praten, preventie',
  callers: 'kinderen, jongeren, vrouwen, anoniem',
  exits: 'snel (weg|verlaten|afsluiten), verlaat (deze |de )?(web)?site',
  searches: 'zoek*',
};

/** Swedish, Danish, Norwegian and Icelandic. */
export const NORDIC: Vocabulary = {
  services: `(hjälp|stöd|kvinnofrids|hjelpe|livs|rådgivnings)lin[ji]e*, (hjelpe|alarm|børne|krise|stöd|jour)telefon*, krise(senter|center)*,
    (kvinno|tjej|ungdoms|brottsoffer)jour*, hjálparsím*, jourhavande, kirkens sos`,
  troubles: `självmord*, selvmord*, sjálfsvíg*, självskad*, selvskad*, vill? (dö|inte leva|ikke leve), ta (mitt liv|livet av), slår (mig|meg),
    (jag är|jeg er) (så )?(rädd|bange|redd|ledsen|ensam|ensom|mobbad), mobbning, mobning, psykisk (ohälsa|hälsa|helse|sygdom),
    (våld|vold) i nära?e?, ätstörning*, spiseforstyrrelse*, våldtäkt, voldt(ægt|ekt)`,
  subjects: 'ångest, depresjon, övergrepp, overgre(b|p), våld, vold, ofbeldi',
  hints: 'kris',
  offers: 'hjälp, hjælp, hjelp, stöd, støtte, rådgivning',
  callers: 'unga, unge, ungdom, kvinnor, kvinder, anonymt',
  exits: 'lämna (sidan|snabbt), forlad siden, forlat siden, skjul (siden|besøg)',
  searches: 'sök*, søg*, leita',
};

/** Finnish, Estonian, Latvian, Lithuanian and Hungarian. */
export const FINNIC_AND_BALTIC: Vocabulary = {
  services: `kriisi(puhelin|keskus|chat|apu|telefon|abi)*, nuorten puhelin, auttava puhelin, turvako*, lasteabi*, ohvriabi*, usaldustelefon*,
    (uzticības|krīzes) tālrun*, (pagalbos|vaikų|jaunimo|vilties) ~linija, emocinė* param*, lelki ?(első)?segély*, segélyvonal*, kék vonal`,
  troubles: `itsemurh*, itsetuho*, haluan kuolla, en halua elää, viiltel*, mielentervey*, enesetap*, tahan surra, pašnāvīb*, gribu nomirt,
    savižud*, noriu mirti, öngyilk*, meg akarok halni, önsért*, bántalmaz*`,
  subjects:
    'masennu*, ahdistu*, *väkival*, kiusaami*, *vägival*, vardarbīb*, smurt*, patyč*, depresszió, depresij*, szorongás, *erőszak, zaklatás',
  hints: 'kriisi',
  offers: 'apua, tukea, abi, palīdzīb*, pagalb*, segítség*',
  callers: 'nuorille, lapsille, bērniem, vaikams, gyerek*',
  exits: 'poistu (nopeasti|sivu*), gyors kilépés',
  searches: 'haku*, hae, otsi*, meklē*, paieška, ieškoti, keresés',
};
