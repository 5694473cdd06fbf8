import type { Vocabulary } from './vocabulary.ts';

export const SPANISH: Vocabulary = {
  services: `(línea|teléfono|fono|chat)s? (de |del )?(la )?(ayuda|esperanza|vida|crisis|escucha|apoyo|prevención|niñ*|mujer*),
    (apoyo|ayuda|atención|orientación|contención) (emocional|psicológic*), primeros auxilios psicológicos, línea (102|106|141|144|024)`,
  troubles: `(quiero|ganas de|voy a) (morir*|matar(me)?$|matarme|desaparecer), me (quiero|voy a) (matar|morir|cortar), no quiero (vivir|existir),
    quitarme la vida, odio mi vida, autolesi*, cortarme, me corto, hacerme daño, salud mental, ataques? de (pánico|ansiedad),
    me (pegan?|golpean?|maltratan?|viol(ó|aron)|acosan?|amenazan?|insultan?), (papá|padre|padrastro|tío|abuelo) me toc*,
    tengo miedo, (me siento|estoy) (muy |tan )?(sol[oa]|triste|deprimid*|vací*|embarazada), nadie me quiere, maltrat*,
    soy (gay|lesbiana|bisexual|trans), abuso (sexual|infantil), acoso (escolar|sexual), ciberacoso, trastorno* alimenta*,
    violencia (de género|doméstica|familiar|intrafamiliar|sexual|contra)`,
  subjects:
    'depresión, ansiedad, abusos?, acoso, violencia, violación, víctimas?, embarazo, aborto, adicci*, psicólog[oa]s?, soledad, necesito ayuda$',
  hints: 'línea (gratuita|directa|de (atención|protección|orientación)), refugio',
  offers:
    'ayuda*, apoyo, escucha*, prevención, orientación, atención, asistencia, fundación, asociación, centro, denuncia*',
  callers: 'niñ[oa]s, niñez, infancia, adolescentes, jóvenes, mujer(es)?, confidencial*, anónim*',
  exits: 'salida (rápida|segura), salir (rápid*|de esta (página|web)|del sitio), escape rápido',
  searches: 'busca*, búsqueda, resultados (de|para)',
};

export const PORTUGUESE: Vocabulary = {
  services: `(linha|canal) de (apoio|ajuda|crise), (apoio|ajuda|acolhimento) (emocional|psicológic*), valorização da vida,
    disque (100|denúncia), ligue (180|188), sos criança, voz amiga, conselho tutelar, apoio à vítima`,
  troubles: `(quero|vontade de|vou) (morrer|sumir|me matar), não (quero|aguento) (mais )?viver, não aguento mais$, odeio minha vida,
    me (cortar|bate|batem|machuca|espanca), automutila*, saúde mental, (tenho|estou com) medo, estupr*, maus tratos,
    (me sinto|estou|tô) (muito |tão )?(sozinh*|triste|deprimid*|grávida), sou (gay|lésbica|trans), crise de (pânico|ansiedade)`,
  subjects: 'depressão, ansiedade, assédio, vítimas?, gravidez, solidão, preciso de ajuda$',
  hints: 'central de atendimento',
  offers: 'ajuda, apoio, escuta, prevenção, acolhimento, atendimento',
  callers: 'crianças?, jovens, mulher(es)?, sigilo*',
  exits: 'saída (rápida|segura), sair (rápid*|do site)',
  searches: 'pesquis*',
};

export const FRENCH: Vocabulary = {
  services: `(ligne|service|numéro|cellule|centre)s? d(écoute|aide), (soutien|aide|écoute) psychologique, enfance en danger,
    sos (amitié|détresse|viol|femmes|enfants), aide aux victimes, santé jeunes, jeunesse jécoute, tel jeunes, télé accueil`,
  troubles: `(veux|envie de|vais) (mourir|disparaître|crever), me (tuer|scarifi*|mutil*|faire du mal), den finir, scarification*,
    plus (envie de )?vivre, me (frappe|frappent|bat|tape|harcèle*|menace), ma (violée?|frappée?|touchée?), jai peur, maltraitance*,
    je (me sens|suis) (très |trop |si )?(seule?|triste|déprimée?|harcelée?|enceinte|gay|lesbienne|trans), santé mentale, inceste,
    (cyber)?harcèlement, violences? (conjugale|sexuelle|familiale|faite)*, agressions? sexuelle*, crises? d(angoisse|e panique)`,
  subjects:
    'anxiété, angoisse, viols?, victimes?, violences, détresse, mal être, grossesse, ivg, deuil, psychologue, besoin daide$',
  hints: 'numéro (vert|national), crise, écoute, allo',
  offers: 'd?aide, soutien, d?écoute, parler, conseils?, accompagnement',
  callers: 'enfants, enfance, familles?, parents, jeunes, ados, femmes, anonyme, confidentiel*',
  exits: 'quitter (vite|rapidement|(le|ce) site), sortie (rapide|durgence)',
  searches: 'recherche*, chercher, résultats (de|pour)',
};

export const ITALIAN: Vocabulary = {
  services:
    'telefono (amico|azzurro|rosa), (linea|centro|sportello) (di |d)(ascolto|aiuto), antiviolenza, (supporto|aiuto|sostegno) psicologico',
  troubles: `voglio (morire|sparire|uccidermi), non voglio (più )?vivere, farla finita, mi (picchia*|taglio|molesta), ho paura,
    mi sento (sol[oa]|triste|depress*), sono (incinta|triste|depress*|gay|lesbica), (cyber)?bullismo, salute mentale,
    violenza (domestica|sessuale|di genere|sulle), attacc* di panico, disturb* alimentar*`,
  subjects: 'depressione, ansia, violenza, abusi, vittime, disagio, gravidanza, bisogno di aiuto$',
  hints: 'numero verde',
  offers: 'aiuto, ascolto, sostegno, supporto, prevenzione',
  callers: 'bambini, adolescenti, ragazzi, donne',
  exits: 'uscita (rapida|veloce|sicura), esci (subito|dal sito|velocemente)',
  searches: 'cerca, ricerca, risultati (di|per)',
};

export const ROMANIAN: Vocabulary = {
  services:
    'telefon(ul)? (copilului|sufletului), lini[ae] de (ajutor|criză), antisuicid, (sprijin|consiliere) (emoțional|psihologic)*',
  troubles:
    'vreau să (mor|dispar), nu mai vreau să trăiesc, sinucid*, mă (bate|tai|omor), mi e frică, mă simt (singur|trist)*, sănătate* mintal*, violenț* domestic*',
  subjects: 'depresie, anxietate, abuz, violenț*, hărțuire',
  hints: 'telverde, linia verde',
  offers: 'ajutor, sprijin, consiliere, preven(ire|ție)',
  callers: 'copii, tineri, femei',
  exits: 'ieșire rapidă',
  searches: 'caută, căutare',
};
