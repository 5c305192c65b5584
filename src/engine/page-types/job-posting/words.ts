import { words } from "../../values/patterns.ts";
import { anyOf, anyPattern, captionPattern } from "../common/patterns.ts";

export const TITLE_CAPTION = captionPattern(
  "(?:job |position |posting |role |vacancy )?title|position(?: name)?|job(?: name)?|role|vacancy|designation",
  "stellen(?:titel|bezeichnung)|(?:intitulé|titre) du poste|poste|puesto|cargo|posizione|functie(?:titel)?",
  "stanowisko|(?:název )?pozice|должность|вакансия|職種|职位(?:名称)?",
);

export const COMPANY_CAPTION = captionPattern(
  "(?:hiring )?(?:company|employer|organi[sz]ation)(?: name)?|(?:posted|listed|offered|advertised) by",
  "recruiter|advertiser|agency|institution|firma|unternehmen|arbeitgeber|entreprise|société|employeur|empresa",
  "compañía|azienda|bedrijf|werkgever|företag|arbetsgivare|virksomhed|pracodawca|společnost|zaměstnavatel|şirket",
  "компания|работодатель|会社名|企業名|公司(?:名称)?|회사명?",
);

export const LOCATION_CAPTION = captionPattern(
  "(?:job |work |primary |office |position )?locations?|(?:job )?city(?: ?[/,&] ?state)?|place of work|based in|where",
  "(?:arbeits|einsatz|stand)?ort|lieu(?: de travail)?|localisation|ville|ubicación|localidad|lugar de trabajo",
  "local(?:ização| de trabalho)|cidade|sede(?: di lavoro)?|luogo(?: di lavoro)?|locatie|standplaats|lokalizacja",
  "miejsce pracy|lokalita|místo (?:výkonu )?práce|adresa|город|место работы|勤務地|工作地[点點]|근무지",
);

export const SALARY_CAPTION = captionPattern(
  "(?:base |annual |hourly |starting )?(?:salary|pay|compensation|wages?|remuneration|rate)(?: range| rate| ?/ ?\\w+)?",
  "gehalt|vergütung|lohn|salaire|rémunération|sal[aá]rio|sueldo|remuneração|stipendio|retribuzione|salaris|lön|løn",
  "wynagrodzenie|plat|mzda|maaş|зарплата|заработная плата|給与|薪资|薪資|급여",
);

export const TYPE_CAPTION = captionPattern(
  "(?:(?:job|employment|employee|position|contract|work|time) )?(?:type|status|terms?)|type of (?:job|employment|contract)",
  "employment|schedule|anstellungsart|vertragsart|arbeitszeit|(?:type de )?contrat|(?:tipo d[ei] )?contratt?o|jornada",
  "dienstverband|rodzaj umowy|wymiar etatu|typ (?:pracovního poměru|úvazku)|(?:тип )?занятост[ьи]|雇用形態|工作性质",
);

export const POSTED_CAPTION = captionPattern(
  "(?:date |job |first )?(?:posted|published|listed)(?: on| date)?|(?:post|posting|publication) date|date",
  "veröffentlicht(?: am)?|online seit|publiée?(?: le)?|date de publication|publicad[oa](?: el| em)?",
  "fecha de publicación|pubblicato(?: il)?|geplaatst(?: op)?|opublikowano|zveřejněno|опубликовано|掲載日|发布(?:日期|时间)",
);

export const DEADLINE_CAPTION = captionPattern(
  "(?:closing|close|expiry|expiration) date|(?:application )?deadline|(?:applications )?closes?(?: on)?|expires(?: on)?",
  "apply (?:by|before)|valid (?:until|through)|bewerbungs(?:frist|schluss)|date limite(?: de candidature)?|fecha límite",
  "scadenza|sluitingsdatum|sista ansökningsdag|ważna do|応募締切|截止日期",
);

export const DESCRIPTION_HEADING = captionPattern(
  "(?:full )?(?:job |position |role )?(?:description|summary|overview)|about (?:the|this) (?:job|role|position)|the role",
  "stellenbeschreibung|(?:ihre |deine )?aufgaben|descripti(?:on|f) du poste|descripción(?: del puesto)?|descrição(?: da vaga)?",
  "descrizione|functieomschrijving|opis stanowiska|popis pozice|pracovní nabídka|описание(?: вакансии)?|仕事内容|职位描述",
);

export const REMOTE_CAPTION = captionPattern("remote(?: work| job)?|telecommut(?:e|ing)|home ?office|télétravail");

/** The headings of a posting's parts and of the site around it. */
export const FURNITURE = captionPattern(
  "(?:(?:view|find|search|browse|all|similar|related|featured|more|new) )?(?:jobs?|careers?|vacanc(?:y|ies)|positions?)(?: (?:details?|information|info|search|posting|listings?|openings?|seekers?|alerts?|requirements|snapshot|board))?",
  "(?:find|search|browse|post|get|start) (?:a|an|your|the|for|by) .*|welcome to .*|who we are|what (?:we|you).*",
  "apply(?: .*)?|details|requirements|responsibilities|qualifications|benefits|home|search|sign in|log ?in|about(?: us)?",
  "(?:open|current|our) (?:roles|positions|jobs|openings|vacancies)|offene stellen|nos offres",
  "employers|companies|contact(?: us| information)?|(?:company|employer) (?:profile|overview|info|information|website)",
  "n/?a|none|not (?:specified|available)|unspecified|yes|no|new|save|share|print|map|website|profile|us",
  DESCRIPTION_HEADING.source,
);

export const DEPARTMENT =
  /^(?:engineering|sales|marketing|design|product|operations|finance|legal|people|human resources|customer \w+|support|data|research|it|technology)(?: (?:team|department|[&/] .*))?$/i;

export const LINK_WORDS = anyPattern(
  words("view|see|more|all|search|browse|find|apply|follow|visit|click|about|back|post|jobs?|careers|reviews|loading"),
);

/** Stems of occupations, which other languages join to the end of a longer word. */
export const ROLE = anyPattern(
  "engineer|developer|programm|manager|analyst|architect|administrat|speciali[sz]|consultant|designer|director",
  "assist[ae]nt|technician|coordinator|officer|representative|supervisor|executive|accountant|scientist|nurse",
  "teacher|driver|operator|clerk|tester|professor|mechanic|therapist|writer|editor|internship",
  "entwickler|ingenieur|leiter|mitarbeiter|berater|kauf(?:mann|frau)|développeur|ingénieur|responsable|chargée? d",
  "desarrollador|ingenier|desenvolvedor|analista|t[ée]cnico|sviluppatore|medewerker|vývojář|programátor|specjalista",
  "разработчик|инженер|менеджер|エンジニア|工程师|\\([mwfhd]/[mwfhd]",
  words("lead|intern|senior|junior|sr|jr|head of|chef|dba|admin|associate|agent|trainee"),
);

export const LEGAL_FORM =
  /[ ,](?:Inc|INC|Incorporated|L\.?L\.?[CP]|Ltd|LTD|Limited|Corp|Corporation|Co|Company|Group|PLC|plc|GmbH|AG|KG|SE|S\.? ?A\.?S?|SARL|S\.?[Rr]\.?[Ll]|S\.?p\.?A|S\.L|[BN]\.?V|AB|A\/?S|Oy|Ltda|s\. ?r\. ?o|a\. ?s|z o\. ?o)\.?$|^(?:ООО|АО) |株式会社|有限公司/;

const EMPLOYMENT_KINDS = anyOf(
  "(?:full|part)[ -]?time|permanent|temporary|contract(?:or)?(?:[ -]to[ -]hire)?|freelance|intern(?:ship)?|seasonal|casual",
  "fixed[ -]term|apprenticeship|volunteer|per diem|vollzeit|teilzeit|festanstellung|(?:un)?befristet|praktikum|cdi|cdd",
  "intérim|alternance|temps (?:plein|partiel)|(?:tiempo|jornada) (?:complet[oa]|parcial)|indefinido|tempo (?:integral|pieno)",
  "tempo (?:in)?determinato|voltijd|deeltijd|heltid|deltid|pełny etat|(?:práce na )?(?:plný|zkrácený) úvazek",
  "(?:полная|частичная) занятость|正社員|契約社員|アルバイト|全职|兼职|정규직",
);
export const EMPLOYMENT = anyPattern(words(EMPLOYMENT_KINDS, "employee|regular|temp|perm"));
export const ONLY_EMPLOYMENT = new RegExp(`^(?:(?:${EMPLOYMENT_KINDS})(?:[ ,/&]{1,3}|$)){1,4}$`, "i");

export const REMOTE = anyPattern(
  words(
    "remote(?! (?:sensing|mine|sites?|areas?|islands?|communit))|remot[oa]|anywhere|work from home|telecommute|télétravail (?:total|complet)|zdalna|удал[её]нн(?:о|ая работа)|フルリモート|远程",
  ),
);
/** Words that take back some of "remote". */
export const PARTLY = /hybrid|híbrid|ibrid|partial|partly|occasional|temporar|teilweise|\bno[nt]?\b|\d ?days?/i;
export const ON_SITE = /^(?:on[ -]?site|in[ -](?:office|person)|hybrid|vor ort|sur site|presencial|híbrido|hybride)$/i;

export const PAY_WORD =
  /salar|\bpay\b|compensation|\bwage|gehalt|vergütung|salaire|rémunération|sueldo|stipendio|wynagrodz|mzda|зарплат/i;
const OTHER_SUMS = "bonus|budget|allowance|revenue|funding|raised|estimate|average|referral|equity|relocation";
/** The word stands before the figures, or right after them. A "+ bonus" leaves them the pay. */
export const OTHER_SUM = new RegExp(
  `^\\D*(?:${OTHER_SUMS})|^(?:[^+,;(&]|,(?=\\d))*\\dk? (?!plus|and|with)(?:[a-z-]+ )?(?:${OTHER_SUMS})`,
  "i",
);

export const CLOSED = anyPattern(
  "^(?:sorry[,!.] |unfortunately,? )?(?:this|the) (?:job|position|vacancy|role|posting|listing)(?: \\w+){0,6}? (?:has (?:now |already )?(?:expired|closed|been (?:filled|closed|removed))|is (?:now )?(?:closed|expired|filled|no longer))",
  "^(?:we are )?no longer accepting applications|^applications (?:are|have) (?:now )?closed|^(?:job|position) (?:expired|closed|filled)$",
  "(?:stelle|anzeige|stellenangebot) ist (?:leider )?(?:nicht mehr|bereits besetzt|abgelaufen)|keine bewerbungen mehr",
  "offre (?:d.emploi )?(?:n.est plus|a expiré|est pourvue)|(?:oferta|vacante) (?:ya no está|ha (?:caducado|expirado))",
  "ya no se aceptan solicitudes|vaga (?:encerrada|expirada)|annuncio (?:è )?scaduto|vacature is (?:verlopen|gesloten|vervuld)",
  "oferta (?:pracy )?wygasła|již nepřijímá žádosti|nabídka (?:už|již) není|вакансия (?:закрыта|в архиве)|募集(?:は|を)?終了",
);

export const COMPANY_NAMES = /company|employer|organi[sz]ation|(?:^|[\s_-])org(?:name|$|[\s_-])|advertiser|recruiter/i;
export const LOCATION_NAMES = /location|locality|city(?<!pacity)|(?:^|[\s_-])(?:loc|place|address)(?:$|[\s_-])/i;
