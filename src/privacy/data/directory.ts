// From the Resilient Rhino project (MIT, 2023), which gathered the addresses from Find A Helpline.

/** Each covers its subdomains. Those that `NAME_PARTS` in help-sites.ts already covers are left out, to save room. */
export const DIRECTORY_SITES = `
  hope.hw.gov.ae alo116.al casbuenosaires.com.ar promente-v.at rataufdraht.at thirrili.com.au openarms.gov.au
  beyondblue.org.au counsellingonline.org.au headspace.org.au listeningear.org.au mensline.org.au panda.org.au
  supportact.org.au plavitelefon.ba 103ecoute.be awel.be tele-onthaal.be cvv.org.br mokc.by crisisservicescanada.ca
  hopeforwellness.ca mooddisorders.ca youthspace.ca 143.ch 147.ch seed.charity linealibre.cl psicologosvoluntarios.cl
  cs120.com.cn ynjs.com.cn hbsapc.cn mmhcc.cn crisis.org.cn maple.org.cn symhn.cn 7cups.com bjskfyy.com
  cmhakelowna.com counsel24.com empowerpacific.com filsantejeunes.com hope9995.com humanhealthaid.com jeevanaastha.com
  jzsjsby.com kellimni.com kfwuyuan.com mpowerminds.com ncmhusaptayo.com physiciansupportline.com psikevirtual.com
  qips.quantech-ks.com safespotja.com skyxinli.com saysomething.solutiononehk.com sos-amitie.com sosfemmes-mu.com
  surpinng.com telljp.com vandrevalafoundation.com vets4warriors.com bpwbarbados.wordpress.com xajwzx.com xcsjayy.com
  xzdfyy.com uncrcpc.org.cy csspraha.cz linkabezpeci.cz linkaztracenedite.cz modralinka.cz mutes.de bornetelefonen.dk
  livslinien.dk psykiatrifonden.dk lineafamiliar.do institutoneurociencias.med.ec eluliin.ee missingchildreneurope.eu
  mostknadeji.eu kirkonkeskusteluapua.fi mieli.fi mtkl.fi nuortennetti.fi lgbt.foundation 3114.fr 3977.fr cfcv.asso.fr
  enavanttoutes.fr fnacav.fr francedepression.fr nightline.fr gibsams.gi mujer.pr.gov samhsa.gov hamogelo.gr
  kijudornbirn.line.help kijunenzing.line.help fcsc.caritas.org.hk it.caritas.org.hk chatpoint.org.hk sbhk.org.hk
  sps.org.hk womencentre.org.hk yo.org.hk hrabritelefon.hr plavi-telefon.hr tesa.hr ahpsy.org.ht kek-vonal.hu
  connectcounselling.ie donegalwomenscentre.ie familycarers.ie ispcc.ie jigsaw.ie pieta.ie text50808.ie
  towardshealing.ie eran.org.il iasp.org.il sahar.org.il nimhans.ac.in 1life.org.in snehi.org.in 1717.is mha.is
  azzurro.it telefonoamico.it yes.je lifelink.or.jp 129.go.kr 061mind.or.kr telefon150.kz 1333.lk nimh.health.gov.lk
  srilankasumithrayo.lk jaunimolinija.lt nelikvienas.lt pagalbosmoterimslinija.lt sidabrinelinija.lt
  specializuotospagalboscentras.lt vaikulinija.lt viltieslinija.lt vyrulinija.lt 454545.lu kjt.lu skalbes.lv
  uzticibastalrunis.lv pentruviata.md telefonulcopilului.md ncmh.gov.mn oceanica.com.mx saptel.org.mx miasa.org.my
  mmha.org.my calmzone.net cestazkrize.net familiesinaction.net postpartum.net stopsilence.net thecalmzone.net 113.nl
  allesoke.nl deluisterlijn.nl mindkorrelatie.nl alltidhjelp.no kirkens-sos.no mentalhelse.no cmcnepal.org.np
  mhpspc.org.np asianfamilyservices.nz thelowdown.co.nz vakatautua.co.nz whatsup.co.nz 1737.org.nz anxiety.org.nz
  depression.org.nz rural-support.org.nz afsp.org anar.org animusassociation.org bgprevencia.org casem.org
  centarsrce.org centerstone.org certifiedlisteners.org chsbelgium.org connectingngo.org cpvcf.org e-enfance.org
  embracelebanon.org enfance-et-partage.org fcdf-ye.org fundacionpsf.org fundacjaipw.org giveusashout.org
  gradresources.org harmonyhousehk.org in-touch.org institutosaludmental.org irsprc.org istahed.org lavozamigaperu.org
  le-refuge.org lgbtcomingout.org lgbtnet.org ligneazur.org manntalks.org amala.mas-ssf.org meiccymru.org
  mentallyaware.org monerbondhu.org nami.org naseeha.org nationalsafeplace.org ngchandrancharities.org ngf-hope.org
  ngf-mindstrong.org papyrus-uk.org parentingni.org parivarthan.org phare.org rainn.org rethink.org rozan.org
  sadag.org safmh.org sageusa.org sane.org sematanzania.org sergiourrego.org shuni.org snehaindia.org
  sos-homophobie.org sosfed.org sosvozamiga.org teescuchopanama.org telefonodelaesperanza.org thetrevorproject.org
  tiacs.org tpocambodia.org tponepal.org unafam.org wellways.org ynlianxin.org yourlifeyourvoice.org senniaf.gob.pa
  cpwb.punjab.gov.pk 800119119.pl centrumwsparcia.pl kcpu.gov.pl slowopomoc.pl stopdepresji.pl stowarzyszenieanimo.pl
  telefonpogadania.pl sosestudante.pt telefone-amizade.pt voades.pt vozdeapoio.pt aman.org.qa deprehub.ro
  vocipentrutine.ro psi.mchs.gov.ru hotlineformen.ru msph.ru tineodna.ru ncmh.org.sa qld-counselling.sc
  breathingspace.scot 1177.se bris.se kyrkanssos.se mind.se shedo.se spes.se ec2.sg sos.org.sg drustvo-sos.si
  psih-klinika.si telefon-samarijan.si ipcko.sk ldi.sk linkanezabudka.sk pomocobetiam.sk 1300thailand.m-society.go.th
  psikolog.org.tr life1995.org.tw tspn.org.tw la-strada.org.ua breaking-the-silence.org.uk children1st.org.uk
  combatstress.org.uk ekrcc.org.uk lgbtcymru.org.uk lgbthealth.org.uk maytree.org.uk mermaidsuk.org.uk mind.org.uk
  moodswings.org.uk myh.org.uk nopanic.org.uk ocdaction.org.uk ruralsupport.org.uk samh.org.uk sane.org.uk
  selfinjurysupport.org.uk sfad.org.uk spuk.org.uk themix.org.uk thesilverline.org.uk womankindbristol.org.uk
  fpv.org.ve duongdaynongngaymai.vn csaga.org.vn tamlynqh.vn tongdai111.vn xn--b1agja1acmacmce7nj.xn--80asehdb
  akeso.co.za lovelife.org.za
`;

/** Helplines on a general site. Each covers the pages below it, except that a bare `/` is the front page alone. */
export const DIRECTORY_PAGES = `
  accounts.kakao.com/login britishlegion.org.uk/ cdc.gov/violenceprevention/suicide
  cepas.public.lu/fr/actualites/2021/sante-mentale.html
  croix-rouge.fr/nos-actions/action-sociale/soutien-psychologique-et-isolement-social/croix-rouge-ecoute-service-de-soutien-psychologique-par-telephone
  dominicaredcross.com/ economie.gouv.fr/mise-en-place-cellule-ecoute-soutien-psychologique-chefs-entreprise
  fsws.gov.mt/en/appogg/pages/supportline.aspx get-social.at/time4friends
  gob.mx/salud/conadic/acciones-y-programas/centro-de-atencion-ciudadana-contra-las-adicciones-134381
  gob.pe/555-recibir-informacion-y-orientacion-en-salud govt.lc/news/national-health-helpline-launched
  gub.uy/ministerio-salud-publica/comunicacion/noticias/linea-de-prevencion-del-suicidio-0800-0767
  guyanastandard.com/2019/07/29/24-hour-crisis-hotline-available-to-guyanese-public
  hdinigeria.org/hdinigeria/hdi-child-helpline healthyamericas.org/help-line
  hilfswerk.at/niederoesterreich/familie-beratung/jugendliche/noe-frauentelefon hnflw.gov.cn/
  icbf.gov.co/noticias/linea-141 igualdade.xunta.gal/es/content/telefono-de-la-mujer
  jamaica.ureport.in/page/umatterprivacypolicy koronavirus.gov.mk/pomos-neregularnosti/psiholoshka-poddrshka
  livechat.boldchat.com/aid/584698901246322288 malibracia.org.pl/nasze-projekty/telefon-zaufania-dla-osob-starszych
  mkn.gov.my/web/ms/2022/11/25/talian-heal-15555 moh.gov.jm/mental-health mowcsw.gov.gm/
  msa.fr/lfy/solidarite/prevention-suicide nhs.uk/conditions/suicide
  ob20uvat.ru/polezno/422-telefon-doveriya-suitsid.html pahs.edu.np/pahs-community/hospital petitsfreresdespauvres.fr/
  psicologia.unam.mx/centros-de-formacion psicologiacr.com/aqui-estoy psychologia.edu.pl/116123.html
  raudikrossinn.is/verkefni/innanlandsverkefni/heilbrigdi-og-velferd/hjalparsiminn-1717-og-netspjallid reurl.cc/r0jmrn
  rocf.org/voice-that-cares saludcapital.gov.co/paginas2/linea106-inicio.aspx samaritanspurse.org/
  sanidad.gob.es/linea024 sotsiaalkindlustusamet.ee/et/ohvriabi-ennetustoo/116-006-ohvriabi-kriisitelefon
  static.pib.gov.in/writereaddata/userfiles/final%20ppt%20mental%20health.pdf ttrcs.org/ wjw.jxfz.gov.cn/
  womenconnect.org/web/djibouti/legal-aid
`;
