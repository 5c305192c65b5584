export const article = {
  en: {
    /** Right before an author's name, with no colon: "By Ann Lee". */
    writtenBy: "[written/posted/published/story/words/reported/text/article/authored/analysis] by",
    /** A caption for an author's name, "Author: Ann Lee", and the word for an author in class names and addresses. */
    authorCaption: "author | authors | text | words | writer",
    /** Right before the name of someone who helped but did not write: a photographer, an editor, a sponsor. */
    otherCredit: `(photo/photos/photograph/photographs/photography/image/images/illustration/illustrations/video) by |
      [medically/fact/expert] (reviewed/edited/checked/tested/verified/approved/translated) by |
      (powered/hosted/built/sponsored/presented/designed) by`,
    /** A caption, before a colon, for who made a picture: "Photo: Bob Ray". */
    pictureCaption: "(photo/photos/photograph/image/images/picture/illustration/foto) [credit/source]",
    /** Between the last two names of a list: "Ann Lee and Bob Ray". */
    nameJoiner: "and",
    /** Small words inside people's names. English lists those of all languages that are written in Latin letters. */
    nameParticle:
      "de | del | della | di | da | das | do | dos | du | la | le | van | von | der | den | ten | ter | zu | af | al | el | bin | ben",
    /** A post or a desk, which stands beside a name in a byline: "Ann Lee, Senior Reporter". */
    jobTitle: `[staff/senior/chief/contributing/associate/deputy/managing/executive/guest/special/freelance/political] (correspondent*/reporter*/editor/editors/writer/writers/contributor*/columnist*/journalist*/manager/director/analyst*/producer/commentator/consultant/specialist/expert/researcher) |
      president | founder | officer | professor | lecturer | fellow | head of | ceo | bureau | desk | associated press`,
    /** A word that marks the name of a publisher, an employer or a large town, and not that of a person. */
    organisationWord: `the | news | press | times | journal | daily | today | tribune | gazette | herald | magazine | media | radio |
      television | online | network | universit* | college | institute | school | center | centre | foundation | corp | inc | ltd |
      group | staff | team | editorial | newsroom | new york | los angeles | san francisco | las vegas | hong kong`,
    /** What publishing software calls an account that is no person. */
    accountName:
      "admin* | webmaster | root | user | guest | anonymous | default | feed | syndicat* | import* | cms | wordpress",
    /** Words of the buttons, links and labels around a byline, which are never part of a name. */
    bylineControl: `about | author | authors | by | follow | share | subscribe | email | e-mail | view | more | read | post | posts |
      article | articles | written | comment | comments | contact | profile | bio | home | login | log in | sign (in/up) | ago |
      the (numbers/way) | appointment | category | print | save | listen | sponsored | advertisement`,
    /** Stands for the date in a recent story's byline: "Today 10:30". */
    recentDay: "today | yesterday",
    /** Before a date of publication: "Published on 3 May". */
    publishedOn: "[first/originally] (published/posted/created) | publication | publish date | release date",
    /** Before the date of a change: "Updated on 3 May". */
    updatedOn: "[last] (updated/update/modified/revised/edited/reviewed)",
    /** Before a date that is neither of those: when a paper was received, an offer ends or a member joined. */
    otherDate: `expires | expiry | due | deadline | since | joined | born | until | accessed | retrieved | received | accepted |
      today is | last comment | event date | next (review/update) [due]`,
    /** A whole line that only labels an advertisement, a share bar, the comments or the like. */
    boilerplateLabel: `advertisement | advertising | ad | ads | sponsored [content/links] | (story/article) continues [{words}] [{words}] |
      continue reading [{words}] | scroll to continue [{words}] | share [this/on] [story/article/post/page/facebook/twitter] | tweet | print | loading |
      [{number}] (comment/comments) | leave a (comment/reply) | related [articles/posts/stories/content/news/topics/coverage] |
      table of contents | back to top | {number} (min/mins/minute/minutes) read | like this`,
    /** A caption, before a colon, for a link to another story: "Read more: ...". */
    seeAlso: `read (more/also/next) | also read | see (also/more) | related [article*/post*/stor*/content/news/reading] | more |
      recommended | watch | don't miss | tag | tags | filed under`,
    /** How a line begins that is the site's notice and no part of a story: about newsletters, cookies or following it. */
    siteNotice: `copyright (©/{number}) | (sign up/subscribe) {name} (newsletter*/inbox) | follow (us/me/him/her) on |
      follow {name} on (twitter/x/instagram/facebook) | click here to | this (site/website) uses (cookies/{words} to reduce spam) |
      you (may/might) also (like/enjoy) | your browser does | [{name}] please enable javascript | [{name}] sign up here |
      {name} your (consent/permission) {name} cookies | this (article/post/page) [may] (contain/contains) affiliate links`,
    /** What a page says where it keeps the rest of a text for those who pay. */
    subscribersOnly: `(subscribe/login/log in/sign in/register) [{words}] to (continue/keep) reading |
      to (continue/keep) reading{name}subscri* | subscribe [{words}] to (read/unlock) (this/the full/the rest) |
      (article/story/post/content) is [only] [available/reserved/exclusive] (for/to) [{words}] (subscribers/members)`,
    /** The word for readers' comments, as it is written in class names. */
    commentsName: "comment | comments",
    /** The word for a headline, as it is written in class names. */
    titleName: "title | headline | heading",
    /** The word for a story's tags or topics, as it is written in class names and addresses. */
    tagsName: "tag | tags | tagged | taglist | topic | topics | keyword | keywords",
  },
  de: {
    writtenBy: "[ein artikel/ein beitrag/text/geschrieben/verfasst/veröffentlicht/gepostet/erstellt] von",
    authorCaption: "autor | autorin | autoren | verfasser*",
    otherCredit: "(foto/fotos/bild/bilder/übersetzt/geprüft/präsentiert) von",
    pictureCaption: "foto | fotos | bild | bilder | bildquelle",
    nameJoiner: "und",
    jobTitle: "redakteur* | chefredakteur* | korrespondent* | ressortleiter* | volontär* | geschäftsführer*",
    organisationWord: "redaktion | zeitung | nachrichten | gmbh | verlag | agentur",
    accountName: "gast | anonym",
    bylineControl:
      "teilen | folgen | drucken | kommentar* | mehr | artikel | beiträge | kontakt | anzeige | gesponsert* | uhr",
    recentDay: "heute | gestern",
    publishedOn: "veröffentlicht | erstellt | publiziert | erschienen | veröffentlichung*",
    updatedOn: "[zuletzt/letzte] (aktualisiert/aktualisierung/geändert/änderung/bearbeitet) | stand",
    otherDate: "eingegangen | angenommen | abgerufen | seit | bis | geboren | anmeldedatum",
    boilerplateLabel: "anzeige | werbung | teilen",
    seeAlso: "(lesen sie/lies) auch | auch (interessant/lesen) | mehr zum thema",
    subscribersOnly: "weiterlesen mit | nur für abonnenten",
    commentsName: "kommentar | kommentare",
    titleName: "titel",
    tagsName: "schlagworte | schlagwort | thema | themen",
  },
  fr: {
    writtenBy: "[écrit/publié/rédigé/posté/propos recueillis] par",
    authorCaption: "auteur | auteurs | auteure | autrice | texte",
    pictureCaption: "crédit [photo]",
    nameJoiner: "et | avec",
    jobTitle: "journaliste* | rédact(eur/rice) | correspondant* | envoyé* spécial*",
    organisationWord: "rédaction | agence",
    bylineControl: "partager | suivre | commentaire* | lire",
    recentDay: "aujourd'hui | hier",
    publishedOn: "publié* | mis en ligne",
    updatedOn: "(mis/mise) à jour | modifié*",
    otherDate: "reçu | accepté | consulté | depuis",
    boilerplateLabel: "publicité | partager",
    seeAlso: "[à/a] (lire/voir) (aussi/également)",
    subscribersOnly: "réservé* aux abonnés",
    commentsName: "commentaire | commentaires",
    titleName: "titre",
    tagsName: "sujet | sujets",
  },
  es: {
    writtenBy: "[escrito/publicado] por",
    authorCaption: "autor | autora | autores | texto",
    nameJoiner: "y | e",
    jobTitle: "periodista | redactor* | corresponsal",
    organisationWord: "redacción | agencia* | diario",
    bylineControl: "compartir | seguir | comentario*",
    recentDay: "hoy | ayer",
    publishedOn: "publicado | publicada | publicación",
    updatedOn: "[última] actualiza* | modificado",
    otherDate: "recibido | aceptado | consultado",
    boilerplateLabel: "publicidad | compartir",
    seeAlso: "(lee/lea/leer/ver) (también/más) | te puede interesar",
    subscribersOnly: "exclusivo para suscriptores | suscríbete para seguir leyendo",
    commentsName: "comentario | comentarios",
    titleName: "titulo",
    tagsName: "etiqueta | etiquetas | tema | temas",
  },
  pt: {
    writtenBy: "[escrito/publicado] por",
    authorCaption: "autor | autora | autores | texto",
    nameJoiner: "e",
    organisationWord: "redação | agência",
    publishedOn: "publicado | publicada",
    updatedOn: "atualiza* | actualiza*",
    otherDate: "recebido | aceito",
    boilerplateLabel: "publicidade | compartilhar",
    seeAlso: "(leia/veja) (também/mais)",
    subscribersOnly: "exclusivo para assinantes",
    commentsName: "comentario | comentarios",
    titleName: "titulo",
  },
  it: {
    writtenBy: "di | scritto da | a cura di",
    authorCaption: "autore | autori | testo",
    nameJoiner: "e",
    organisationWord: "redazione",
    publishedOn: "pubblicato",
    updatedOn: "[ultimo] aggiorna*",
    boilerplateLabel: "pubblicità | condividi",
    seeAlso: "leggi anche",
    subscribersOnly: "riservato agli abbonati",
  },
  nl: {
    writtenBy: "[geschreven] door",
    authorCaption: "auteur | tekst",
    nameJoiner: "en",
    publishedOn: "gepubliceerd | geplaatst",
    updatedOn: "bijgewerkt | gewijzigd",
    boilerplateLabel: "advertentie",
    seeAlso: "lees ook",
    subscribersOnly: "alleen voor abonnees",
  },
  sv: {
    writtenBy: "av",
    nameJoiner: "och",
    publishedOn: "publicerad*",
    updatedOn: "[senast] uppdaterad*",
    boilerplateLabel: "annons",
    seeAlso: "läs också",
  },
  nb: {
    writtenBy: "av",
    authorCaption: "tekst",
    nameJoiner: "og",
    publishedOn: "publisert",
    updatedOn: "[sist] oppdatert",
    boilerplateLabel: "annonse",
    seeAlso: "les også",
  },
  da: { writtenBy: "af", nameJoiner: "og", publishedOn: "udgivet | publiceret", updatedOn: "opdateret" },
  fi: { authorCaption: "teksti | kirjoittaja", nameJoiner: "ja", publishedOn: "julkaistu", updatedOn: "päivitetty" },
  pl: {
    writtenBy: "przez",
    authorCaption: "autor | autorka",
    nameJoiner: "i",
    publishedOn: "opublikowano | publikacja",
    updatedOn: "aktualizacja",
    boilerplateLabel: "reklama",
    seeAlso: "czytaj (też/także)",
  },
  cs: { authorCaption: "autor | autorka", nameJoiner: "a", updatedOn: "aktualizováno", boilerplateLabel: "reklama" },
  tr: {
    authorCaption: "yazar",
    nameJoiner: "ve",
    publishedOn: "yayınlanma | yayımlanma | giriş",
    updatedOn: "[son] güncelle*",
    boilerplateLabel: "reklam",
  },
  id: { writtenBy: "oleh", authorCaption: "penulis", nameJoiner: "dan", seeAlso: "baca juga" },
  ru: {
    authorCaption: "автор | авторы | текст",
    pictureCaption: "фото",
    nameJoiner: "и",
    publishedOn: "опубликовано",
    updatedOn: "обновлено",
    boilerplateLabel: "реклама",
    seeAlso: "читайте также",
    subscribersOnly: "только для подписчиков",
  },
  ar: { writtenBy: "بقلم | كتب | كتبت", publishedOn: "نشر | تاريخ النشر", updatedOn: "[آخر] تحديث" },
  ja: {
    authorCaption: "著者 | 記者 | 文 | 執筆",
    pictureCaption: "写真 | 撮影",
    publishedOn: "公開 | 投稿 | 配信",
    updatedOn: "更新",
    boilerplateLabel: "広告",
    seeAlso: "関連記事",
    subscribersOnly: "有料会員(限定/記事)",
  },
  zh: {
    authorCaption: "作者 | 记者 | 記者 | 文",
    otherCredit: "责任编辑 | 責任編輯 | 编辑",
    pictureCaption: "摄影 | 图",
    publishedOn: "发布 | 發布 | 发表",
    updatedOn: "更新",
    boilerplateLabel: "广告",
  },
  ko: { jobTitle: "기자 | 특파원", publishedOn: "입력 | 등록", updatedOn: "수정", boilerplateLabel: "광고" },
};
