import { captionPattern } from "../common/patterns.ts";

/** A pattern for any of the words in class names and ids, where hyphens, underscores and digits part them, unless denied. */
function named(alternatives: string): RegExp {
  return new RegExp(`(?<![a-z]|(?:has|with|no|without|hide)[_-])(?:${alternatives})(?![a-z])`, "i");
}

export const FURNITURE_NAME = named(
  "nav|navbar|navigation|(?:mega|sub|main)?menu|footer|masthead|breadcrumbs?|pagination|pager|modal|popup|dropdown|cookies?|mini-?cart",
);
export const ASIDE_NAME = named(
  "side-?bar|aside|carousel|slider|slides?|related|recommend(?:ed|ations?)|similar|trending|most-?(?:read|popular|viewed)|recently-?viewed|up-?sells?|cross-?sells?",
);
export const PAID_NAME = named("ads?|adverts?|advertis(?:ing|ements?)|spons(?:ors?|ored)?|promoted");
export const TITLE_NAME = named("(?:product|item|job|post)?(?:title|name)|headline|heading");
export const RATING_NAME = named("ratings?|stars?|score");
export const REVIEWS_NAME = named("reviews?|ratings?|votes");
export const SUMMARY_NAME = named("desc|description|summary|excerpt|snippet|abstract");
export const PAGER_NAME = /pagina|pager|paging|page-?(?:nav|numbers|links)/i;
export const NEXT_NAME = named("next");
export const COUNT_NAME = /count|stats|total/i;
/** Text that only screen readers get. */
export const SPOKEN_NAME = /sr-only|visually-?hidden|screen-?reader|clipped|off-?screen/i;

/** A web address as results pages show it: "example.com/a", "https://example.com › a". */
export const SHOWN_ADDRESS = /^(?:https?:\/\/\S+|(?:[\w-]{1,63}\.){1,5}[a-z]{2,12}(?:\/\S*)?)(?: ?[›>»].*)?$/;

export const DISCLOSURE =
  /^(?:ads?|advertisements?|sponsor(?:ed)?(?: (?:links?|results?|matches|content|post))?|ads? (?:related to|by) .{1,60}|liens commerciaux|enlaces patrocinados|推广链接|promoted|anzeigen?|werbung|gesponsert|annonces?|sponsorisée?s?|publicité|anuncios?|anúncios?|patrocinados?|publicidad|annuncio?|sponsorizzat[oi]|advertentie|gesponsord|annons|reklama?|sponsorowane|реклама|广告|廣告|推广|商业推广|広告|スポンサー|광고|إعلان|iklan|quảng cáo)[ ·:]*$/i;

export const NEXT_WORDS =
  /^[\s›»>→]*(?:(?:go to )?next(?: page| \d+.{0,12})?|older(?: posts| entries)?|weiter|vor|nächste(?: seite)?|(?:page )?suivante?|(?:página )?siguiente|(?:pagina )?successiv[ao]|avanti|próxim[ao](?: página)?|seguinte|volgende(?: pagina)?|nästa(?: sida)?|næste|neste|seuraava|następna(?: strona)?|dalej|další|sonraki|далее|дальше|впер[её]д|следующая(?: страница)?|наступна|下一?[页頁]|次へ|次のページへ?|다음(?: 페이지)?|التالي|berikutnya|tiếp)[\s›»>→]*$/i;

export const RESULTS =
  "result|résultat|risultat|ergebnis|treffer|matches|hits|träffar|tulosta|wynik|výsled|találat|sonuç|hasil|kết quả|результат|ответ|αποτελ|结果|結果|件|결과|نتائج|نتيجة|תוצאות";
export const ABOUT =
  "about|approximately|over|ungefähr|etwa|environ|cerca de|aproximadamente|circa|ongeveer|około|примерно|数?约|約|약";
export const MAGNITUDE = String.raw`million(?:s|en)?|billion|mio\.?|millones|milhões|тыс\.?|млн|млрд|[万萬亿億]`;
export const PER_PAGE = "per|pro|par|por|a page|на";

export const RELATED_HEADING =
  /^(?:related (?:search|quer|to)|searches related|people also search|also (?:try|searched)|try also|(?:ähnliche|verwandte) such|andere suchten auch|wird auch oft gesucht|recherches (?:associées|similaires|connexes)|búsquedas relacionadas|otras personas también buscan|(?:pesquisas|buscas) relacionadas|ricerche correlate|gerelateerde zoek|relaterade sök|(?:podobne|powiązane) wyszukiw|wyszukiwania podobne|[iİ]lgili arama|penelusuran terkait|похожие запросы|связанные запросы|вместе с .{0,80}ищут|相[关關]搜[索尋]|大家还在搜|他の人はこちらも検索|.{0,60}関連(?:する)?(?:検索|キーワード)|(?:관련|연관) ?검색)/i;

/** The label of a link that every row has beside its title. */
export const ACTION = captionPattern(
  "apply(?: now| here)?|(?:read|learn|see|view) more|view(?: (?:job|role|details|product))?|details|(?:jetzt )?bewerben",
  "weiterlesen|mehr erfahren|postuler|lire la suite|en savoir plus|leer más|saiba mais|leggi tutto|lees meer|подробнее",
);

export const DEADLINE = /clos(?:es|ing)|deadline|apply by|expires|until|frist|date limite|hasta|scadenza|締切|截止/i;

export const QUERY_PARAMETER = /^(?:[qpks]|query|text|wd|word|keywords?|search\w*|term)$/;
export const LIST_PARAMETER = /^(?:page|sort|order|filter)/i;

export const CURRENT_NAME = named("selected|current|active");
export const TRAIL_CAPTION = /you are here|sie sind hier|vous êtes ici|:\s*$/i;
