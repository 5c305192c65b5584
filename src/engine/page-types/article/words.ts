import { anyOf, anyPattern } from "../common/patterns.ts";

/** Matches whole words of what `nameWordsOf` gives. */
function names(words: string): RegExp {
  return new RegExp(`(?:^| )${anyOf(words)}s?(?: |$)`);
}

const APART = `comment|commentlist|kommentare?|comentario|commentaire|respond|replies|footer|cookie|consent|gdpr
  modal|popup`;
const OTHER_STORIES = `related\\w*|recommend\\w*|recirc\\w*|popular|trending|most (?:read|viewed)|read (?:more|next|also)
  readmore|more (?:stories|news|articles|posts|from|on)|see also|(?:next|prev|previous|recent|latest|similar) (?:post|article|stories)`;

export const APART_NAME = names(APART);
export const ELSEWHERE_NAME = names(`${APART}|${OTHER_STORIES}|caption|credit|menu|nav`);
export const FURNITURE_NAME = names(`${APART}|${OTHER_STORIES}|share\\w*|sharing|newsletter\\w*|subscribe|subscription
  signup|sign up|optin|advert\\w*|sponsored|promo|\\w*caption|credit|copyright|breadcrumb|pagination|pager|byline|bio
  author (?:box|info|card|profile|description)|about author|toc|table of content|sr only|screen reader|visually ?hidden
  popover|toolbar|donate|donation|nocontent|noprint|editsection|skip`);
export const LOOSE_FURNITURE_NAME = names(`ad|sidebar|aside|social|meta|metadata|author|date|dateline|timestamp|tag
  nav|navigation|menu|banner|cta|teaser(?! content)|gallery|slideshow|carousel|slider|player|video|audio|disclaimer|disclosure
  button|btn|rating|feedback|poll|login|follow|print|tooltip|topic|categories|hidden|hide|photo|figure`);
export const BODY_NAME =
  names(`(?:article|entry|post|story|blog|news|content|rich) ?(?:body|content|text)|body ?(?:text|copy)
  prose|paragraph`);
export const BANNER_NAME = names("masthead|top ?bar|site header");
export const TITLE_NAME = names("title|headline|heading|titel|titre|titulo");
export const AUTHOR_NAME = /author(?!i[tzs])|by ?line|\b(?:writer|autor(?:e|en|es)?|auteur|reporter|contributor)s?\b/;
export const DATE_NAME = names("\\w*date|datetime|dateline|time|timestamp|datum|fecha|meta|byline");
export const TAGS_NAME = /(?:^|[\s_-])(?:tags|taglist|tag-list|topics|keywords|etiquetas|schlagworte)(?:$|[\s_-])/i;

/** Lines that are nothing but a label of the page's furniture. */
export const LABEL = new RegExp(
  `^[^\\p{L}]{0,5}${anyOf(`advertisement|advertising|ads?|sponsored(?: content| links)?|anzeige|werbung|publicidade?|publicité
  pubblicità|advertentie|annonse?|reklama?|реклама|広告|广告|광고|(?:story|article) continues.{0,30}|continue reading.{0,20}
  scroll to continue.{0,20}|share(?: this| on)?(?: \\w+)?|teilen|partager|compartir|compartilhar|condividi|tweet|print|loading
  (?:\\d+ )?comments?|leave a (?:comment|reply)|related(?: \\w+)?|table of contents|back to top|\\d+ min(?:ute)?s? read|like this`)}[^\\p{L}]{0,5}$`,
  "iu",
);

/** The openings of lines that send the reader elsewhere. */
export const ANNOUNCEMENT = new RegExp(
  `^[^\\p{L}©]{0,5}(?:${anyOf(`read (?:more|also|next)|also read|see (?:also|more)|related(?: \\w+)?|more|recommended|watch|don.t miss
  (?:lesen sie |lies )auch|auch (?:interessant|lesen)|mehr zum thema|(?:[àa] )?(?:lire|voir) (?:aussi|également)
  (?:lee|lea|leer|ver) (?:también|más)|te puede interesar|(?:leia|veja) (?:também|mais)|leggi anche|lees ook|les også|läs också
  czytaj (?:też|także)|читайте также|baca juga|関連記事|tags?|filed under|(?:photo|image|foto)s?(?: credit| source)?`)} ?[:：|»>]|${anyOf(`©|copyright (?:©|\\d)
  (?:sign up|subscribe)\\b.{0,60}(?:newsletter|inbox)|follow (?:us|me|h(?:im|er)) on\\b|follow .{2,40} on \\S+(?:$|:? (?:at )?@)
  click here to|this (?:site|website) uses (?:cookies|\\S+ to reduce spam)|you (?:may|might) also (?:like|enjoy)|your browser does
  .{0,60}(?:please enable javascript|sign up here\\W*$)|.{0,80}your (?:consent|permission) .{0,80}cookies|this (?:article|post|page) (?:may )?contains? affiliate links`)})`,
  "iu",
);

/** The end of a picture's caption: "(AP Photo/Jo Bloggs)", "Photo: Jo Bloggs". */
export const CREDIT =
  /\([^()]{0,30}\b(?:[Pp]hoto|[Ff]oto)(?:\/|:| by )[^()]{2,60}\)$|(?:^|[.|] )(?:Photo(?:graph)?|Foto|Image|Picture)(?: credit)?: [^.:]{2,60}$/;

/** What stands before an author's name. */
export const BY = new RegExp(
  `^(?:${anyOf(`(?:(?:written|posted|published|story|words|reported|text) )?by|(?:ein artikel |text )?von|(?:écrit |publié )?par
  (?:escrito |publicado )?por|di|door|av|af|oleh|przez|autor(?:in)?`)}(?:\\s*:\\s*|\\s+|$)|${anyOf("authors?|autor(?:in|a|e)?|auteur|автор|текст|text|作者|記者|记者|文|著者|yazar")}\\s*(?:[:：/／●]\\s*|$))`,
  "iu",
);
export const AND = /\s*(?:[,;、]\s*)?\s(?:and|und|et|og|och|&)\s+|\s*[,;、]\s*/;
export const OTHER_ROLE =
  /(?:photo(?:graph)?s?|images?|fotos?|illustrations?|reviewed|edited|checked|tested|powered|hosted|built|sponsored|presented|designed|translated)(?: by| von|:)\s*$/i;
export const AUTHOR_ADDRESS =
  /[/?](?:authors?|autor(?:en|es|e)?|auteurs?|by|byline|staff|writers?|contributors?|journalists?|columnists?|profiles?)[/=]./i;
export const TAG_ADDRESS = /\/(?:tags?|tagged|topics?|them(?:a|en)|temas?|etiquetas?|sujets?|label|keywords?)\/./i;
export const PUBLISHED =
  /publi|pubdate|posted|created|veröffentlicht|erstellt|pubblicato|gepubliceerd|опубликовано|公開|投稿|发布|입력/i;
export const MODIFIED =
  /updat|modifi|revis|edited|aktualis|geändert|mis à jour|actualiza|atualiza|aggiorna|bijgewerkt|oppdatert|обновлено|更新|수정/i;

/** The caption of a date that is not the story's. A weekday and a month may follow it. */
export const OTHER_DATE =
  /^\s*(?:\p{L}+ )?(?:expir(?:es|y)|due|deadline|since|joined|born|until|accessed|retrieved|received|accepted|today is|last comment|event date|next (?:review|update)(?: due)?)(?: on| date)?:?(?: \p{L}+[.,]?){0,2} ?$/iu;

/** A line that opens with when a story came out or changed, and may go on to who wrote it. */
export const DATELINE_OPENING = anyPattern(
  `^${anyOf(`(?:first |last )?(?:posted|published|updated)|veröffentlicht|aktualisiert|publié|mis à jour|publicado|actualizado
  pubblicato|опубликовано`)}:?(?: \\S{1,10}){0,3} \\d`,
);

/** What a page says where it withholds the rest of a text. */
export const WITHHELD =
  anyPattern(`(?:subscribe|log ?in|sign in|register)(?: \\S+){0,3} to (?:continue|keep) reading|to (?:continue|keep) reading.{0,40}subscri
  subscribe(?: \\S+){0,2} to (?:read|unlock) (?:this|the (?:full|rest))|(?:article|story|post|content) is (?:only )?(?:available |reserved |exclusive )?(?:for|to) (?:\\w+ )?(?:subscribers|members)
  weiterlesen mit|nur für abonnenten|réservée? aux abonnés|exclusivo para (?:suscriptores|assinantes)|suscríbete para seguir leyendo
  riservato agli abbonati|alleen voor abonnees|только для подписчиков|有料会員(?:限定|記事)`);

/** Words that stand in bylines and are no part of a name. */
export const NOT_A_NAME = new RegExp(
  `(?<!\\p{L})${anyOf(`about|authors?|by|follow|share|subscribe|e-?mail|view|more|read|posts?|articles?
  updated|published|posted|written|comments?|contact|profile|bio|home|log ?in|sign|ago|the (?:numbers|way)|default|appointment|category|(?:correspondent|reporter|editor|writer|contributor|columnist|manager|director|analyst)s?`)}(?!\\p{L})`,
  "iu",
);
